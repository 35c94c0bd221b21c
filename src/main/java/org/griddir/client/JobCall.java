package org.griddir.client;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.griddir.hadoop.Daemon;
import org.griddir.model.Failure;
import org.griddir.model.Group;
import org.griddir.resolve.ClientConfig;

/** {@code job}: submits a jar, or passes any other request to the chosen job master. */
record JobCall(Client client, Target target) {
    Invocation invocation(List<String> words) {
        ToolArguments arguments = ToolArguments.of(words);
        if (arguments.own().isEmpty()) {
            throw Failure.usage("say what to do: -jar JAR [CLASS] ARGS..., -list, -status ID, -kill ID, ...");
        }
        if (words.contains("-jar")) {
            return submit(
                    words.subList(0, words.indexOf("-jar")), words.subList(words.indexOf("-jar") + 1, words.size()));
        }
        return client.install(config(arguments), List.of()).hadoop(Daemon.Service.MAPRED, "job", words);
    }

    /** Without a job master, Hadoop would silently run the job on this machine. */
    static void requireJobMaster(ClientConfig config, ToolArguments arguments) {
        if (config.jobMaster().isPresent() || arguments.addressesAJobMaster()) {
            return;
        }
        String role = config.version().jobMaster().title();
        List<String> masters =
                config.grid().jobMasters().stream().map(Group::name).toList();
        if (masters.isEmpty()) {
            throw Failure.wrong("grid " + config.grid().name() + " has no " + role + ", so it cannot run jobs.");
        }
        throw Failure.usage("grid " + config.grid().name() + " has several " + role + "s: " + String.join(", ", masters)
                + ". Choose one with -jt.");
    }

    private Invocation submit(List<String> options, List<String> jarAndArguments) {
        if (jarAndArguments.isEmpty()) {
            throw Failure.usage("-jar needs the job's jar file.");
        }
        Map<String, String> properties = properties(options);
        ClientConfig config = config(ToolArguments.of(options));
        ClientDir dir =
                properties.isEmpty() ? client.install(config, List.of()) : client.installForJob(config, properties);
        return dir.hadoop("jar", jarAndArguments);
    }

    private ClientConfig config(ToolArguments arguments) {
        ClientConfig config = client.config(target.gridOr(client.settings(), "with -grid"), target.jobMaster());
        requireJobMaster(config, arguments);
        return config;
    }

    // Only the job's own code knows where among its arguments a -D may stand, so these go by way of the conf dir.
    private static Map<String, String> properties(List<String> options) {
        Map<String, String> properties = new LinkedHashMap<>();
        for (Iterator<String> words = options.iterator(); words.hasNext(); ) {
            String word = words.next();
            if (!word.startsWith("-D")) {
                throw Failure.usage("before -jar go only -grid NAME, -jt NAME and -D KEY=VALUE. Put " + word
                        + " among the job's own arguments, after its class or name.");
            }
            String[] parts = (word.equals("-D") && words.hasNext() ? words.next() : word.substring(2)).split("=", 2);
            if (parts.length < 2 || parts[0].isBlank()) {
                throw Failure.usage("-D needs KEY=VALUE, not \"" + parts[0] + "\".");
            }
            properties.put(parts[0].strip(), parts[1]);
        }
        return properties;
    }
}
