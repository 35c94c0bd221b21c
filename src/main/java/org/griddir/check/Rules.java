package org.griddir.check;

import java.util.List;
import java.util.function.BiConsumer;
import org.griddir.config.Value;
import org.griddir.model.Problems;
import org.griddir.model.Role;
import org.griddir.service.mr1.Mr1Roles;

/** Every rule, by what it looks at. */
final class Rules {
    static final List<BiConsumer<Declared, Problems>> OF_DECLARATIONS = List.of(
            NameRules::gridName,
            NameRules::unexpanded,
            NameRules::emptyGroups,
            NameRules::hostNames,
            NameRules::hostsUnderTwoNames,
            KeyRules::unknownKeys,
            KeyRules::unknownFinals,
            KeyRules::wrongFiles,
            KeyRules::emptyAccessLists,
            ClientRules::commands,
            VariableRules::misspeltNames,
            VariableRules::heapSizes,
            JvmRules::inVariables,
            SecretRules::inProperties,
            SecretRules::inVariables,
            SecretRules::inFiles);

    static final List<BiConsumer<Value, Problems>> OF_VALUE = List.of(
            TypeRules::type,
            TypeRules::choice,
            TypeRules::className,
            TypeRules::accessList,
            AddressRules::form,
            JvmRules::inProperty);

    static final List<BiConsumer<Conf, Problems>> OF_CONF = List.of(
            RangeRules::limits,
            RangeRules::units,
            ReferenceRules::cycles,
            ReferenceRules::unfilled,
            BlockRules::size,
            NameserviceRules::names,
            NameserviceRules::nameNodeAddresses,
            NameserviceRules::proxyProvider,
            NameserviceRules::mountTable,
            FailoverRules::resourceManagerIds,
            FailoverRules::zooKeeperQuorums);

    static final List<BiConsumer<Host, Problems>> OF_HOST = List.of(
            StorageRules::paths,
            StorageRules::lasting,
            StorageRules::overlaps,
            StorageRules::toleratedFailures,
            PortRules::clashes,
            FileRules::namedFiles,
            VariableRules::shadowed,
            MasterRules::defaultFileSystem,
            MasterRules::addresses,
            MasterRules::reachable,
            NameserviceRules::foreign,
            FailoverRules::automaticFailover,
            FailoverRules::sharedEdits,
            FailoverRules::resourceManagerStore,
            KerberosRules::logins,
            KerberosRules::blockTokens,
            KerberosRules::dataNodePorts,
            WorkerRules::auxiliaryServices,
            WorkerRules::shortCircuit,
            WorkerRules::jobSettings);

    static final List<BiConsumer<Survey, Problems>> OF_GRID = List.of(
            BlockRules::replication,
            PlacementRules::journalQuorum,
            PlacementRules::standbys,
            PlacementRules::mastersWithoutWorkers,
            PlacementRules::misplacedKeys,
            PlacementRules::systemDirs,
            RackRules::depths);

    private static final List<BiConsumer<JobCluster, Problems>> OF_JOB_TRACKER = List.of(
            TrackerQueueRules::names,
            TrackerQueueRules::shares,
            TaskRules::sortBuffer,
            TaskRules::slots,
            TaskRules::memoryLimits,
            TaskRules::processLimit);

    private static final List<BiConsumer<JobCluster, Problems>> OF_RESOURCE_MANAGER = List.of(
            QueueRules::tree,
            QueueRules::defaultQueue,
            QueueRules::unknownQueues,
            QueueRules::mappings,
            QueueRules::settings,
            QueueShareRules::shares,
            TaskRules::sortBuffer,
            ContainerRules::allocationLimits,
            ContainerRules::requests,
            ContainerRules::heaps,
            ContainerRules::roomForAJob);

    private Rules() {}

    static List<BiConsumer<JobCluster, Problems>> of(Role jobMaster) {
        return jobMaster == Mr1Roles.JOB_TRACKER ? OF_JOB_TRACKER : OF_RESOURCE_MANAGER;
    }
}
