package org.griddir.service.hdfs;

import java.util.List;
import java.util.Optional;
import org.griddir.model.Role;
import org.griddir.spi.schema.Attributes;
import org.griddir.spi.schema.TypedAttribute;
import org.griddir.spi.schema.ValueForm;

/** The typed attributes of HDFS. */
public final class HdfsAttributes implements Attributes {
    @Override
    public List<TypedAttribute> typed() {
        return List.of(
                TypedAttribute.of(32, "dfs.block.size", ValueForm.SIZE),
                TypedAttribute.of(33, "dfs.replication", ValueForm.COUNT),
                TypedAttribute.of(34, "dfs.http.address", ValueForm.HTTP_ADDRESS)
                        .on(HdfsRoles.NAME_NODE),
                TypedAttribute.of(35, "dfs.name.dir", ValueForm.LIST).on(HdfsRoles.NAME_NODE),
                TypedAttribute.of(36, "fs.checkpoint.dir", ValueForm.LIST).on(HdfsRoles.SECONDARY_NAME_NODE),
                TypedAttribute.of(37, "dfs.journalnode.edits.dir", ValueForm.TEXT)
                        .on(HdfsRoles.JOURNAL_NODE),
                TypedAttribute.of(38, "dfs.data.dir", ValueForm.LIST).on(HdfsRoles.DATA_NODE),
                TypedAttribute.of(39, "dfs.datanode.du.reserved", ValueForm.SIZE)
                        .on(HdfsRoles.DATA_NODE));
    }

    @Override
    public Optional<Role> nameserviceRole() {
        return Optional.of(HdfsRoles.NAME_NODE);
    }
}
