import java.lang.reflect.Proxy;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.DFSUtil;
import org.apache.hadoop.hdfs.DFSUtilClient;
import org.apache.hadoop.hdfs.HdfsConfiguration;
import org.apache.hadoop.hdfs.server.namenode.NameNode;
import org.apache.hadoop.http.FilterContainer;
import org.apache.hadoop.security.SecurityUtil;
import org.apache.hadoop.yarn.LocalConfigurationProvider;
import org.apache.hadoop.yarn.conf.YarnConfiguration;
import org.apache.hadoop.yarn.server.resourcemanager.NodesListManager;
import org.apache.hadoop.yarn.server.resourcemanager.RMContextImpl;
import org.apache.hadoop.yarn.server.resourcemanager.ResourceManager;
import org.apache.hadoop.yarn.server.webproxy.amfilter.AmFilterInitializer;
import org.apache.hadoop.yarn.util.RackResolver;

/** Prints what Hadoop 3's daemons would make of the conf dirs in a folder, by the calls that they make themselves. */
public class AskHadoop {
    private static Path folder;

    public static void main(String[] arguments) throws Exception {
        folder = Path.of(arguments[0]);
        hostLists();
        principals();
        racks();
        checkpoints();
        webFilter();
        System.exit(0);
    }

    private static void hostLists() throws Exception {
        RMContextImpl context = new RMContextImpl();
        context.setConfigurationProvider(new LocalConfigurationProvider());
        NodesListManager lists = new NodesListManager(context);
        Configuration conf = confOf("master");
        context.setYarnConfiguration(conf);
        lists.init(conf);
        for (String host : List.of("node1", "node2", "node3", "stranger")) {
            String registersAs = InetAddress.getByName(host).getCanonicalHostName();
            System.out.println("admits " + registersAs + ": " + lists.isValidNode(registersAs));
        }
    }

    private static void principals() throws Exception {
        Configuration master = confOf("master");
        Configuration worker = confOf("node1");
        NameNode.initializeGenericKeys(master, null, null);
        principal("dfs.namenode.kerberos.principal", master, DFSUtilClient.getNNAddress(master), worker);
        principal("yarn.resourcemanager.principal", master, ResourceManager.getBindAddress(master), worker);
        InetSocketAddress history = master.getSocketAddr("mapreduce.jobhistory.address", "0.0.0.0:10020", 10020);
        principal("mapreduce.jobhistory.principal", master, history, worker);
    }

    private static void principal(String key, Configuration server, InetSocketAddress address, Configuration peer)
            throws Exception {
        System.out.println("logs in as " + SecurityUtil.getServerPrincipal(server.get(key), address.getHostName())
                + ", expected as " + SecurityUtil.getServerPrincipal(peer.get(key), address.getAddress()));
    }

    private static void racks() {
        for (String host : List.of("127.0.0.21", "127.0.0.22", "127.0.0.1")) {
            System.out.println("rack of " + host + ": "
                    + RackResolver.resolve(confOf("127.0.0.21"), host).getNetworkLocation());
        }
    }

    private static void checkpoints() throws Exception {
        for (String host : List.of("node1", "node2")) {
            Configuration conf = confOf("secondary-" + host);
            NameNode.initializeGenericKeys(conf, DFSUtil.getSecondaryNameServiceId(conf), null);
            System.out.println(host + " checkpoints "
                    + NameNode.getServiceAddress(conf, true).getHostString());
        }
    }

    private static void webFilter() {
        FilterContainer container = (FilterContainer) Proxy.newProxyInstance(
                FilterContainer.class.getClassLoader(),
                new Class<?>[] {FilterContainer.class},
                (self, method, given) -> {
                    System.out.println("web addresses " + ((Map<?, ?>) given[2]).get(AmFilterInitializer.RM_HA_URLS));
                    return null;
                });
        new AmFilterInitializer().initFilter(container, confOf("127.0.0.21"));
    }

    private static Configuration confOf(String name) {
        Configuration conf = new YarnConfiguration(new HdfsConfiguration());
        for (String project : List.of("core", "hdfs", "yarn", "mapred")) {
            Path file = folder.resolve(name).resolve(project + "-site.xml");
            if (Files.exists(file)) {
                conf.addResource(new org.apache.hadoop.fs.Path(file.toString()));
            }
        }
        return conf;
    }
}
