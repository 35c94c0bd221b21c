package org.griddir.service.yarn;

import java.util.List;
import java.util.Map;
import org.griddir.config.Configuration;
import org.griddir.spi.client.ClientSupport;

/** What the clients of YARN, and of MapReduce on it, need. */
final class YarnClientSupport implements ClientSupport {
    private static final String FRAMEWORK_PATH = "mapreduce.application.framework.path";

    @Override
    public List<String> userFiles() {
        return List.of("mapred-env.sh", "yarn-env.sh");
    }

    // The local job runner links this file into the working directory, where Streaming looks first for its programs.
    @Override
    public Map<String, String> safeguards(Configuration configuration) {
        if (configuration.isSet(FRAMEWORK_PATH) && !configuration.is("mapreduce.framework.name", "yarn")) {
            return Map.of(FRAMEWORK_PATH, "");
        }
        return Map.of();
    }
}
