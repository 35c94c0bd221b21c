package org.griddir.service.yarn;

import java.util.List;
import org.griddir.spi.schema.Attributes;
import org.griddir.spi.schema.TypedAttribute;
import org.griddir.spi.schema.ValueForm;

/** The typed attributes of YARN. */
public final class YarnAttributes implements Attributes {
    @Override
    public List<TypedAttribute> typed() {
        return List.of(
                TypedAttribute.of(49, "yarn.resourcemanager.address", ValueForm.JOB_MASTER)
                        .named("hadoopResourceManagerRef")
                        .on(YarnRoles.NODE_MANAGER)
                        .referringTo(YarnRoles.RESOURCE_MANAGER),
                TypedAttribute.of(50, "yarn.nodemanager.local-dirs", ValueForm.LIST)
                        .on(YarnRoles.NODE_MANAGER));
    }
}
