package org.griddir.service.yarn.check;

import java.util.List;
import java.util.Optional;
import org.griddir.config.Configuration;
import org.griddir.model.ConfigFile;
import org.griddir.model.Problems;
import org.griddir.model.Quotes;
import org.griddir.spi.check.CheckedHost;
import org.griddir.xml.XmlContent;
import org.griddir.xml.XmlElement;

/** The allocation file of the fair scheduler. The ResourceManager does not start with a mistake in it. */
final class FairSchedulerRules {
    private static final String WHOLE = "[+-]?\\d{1,18}";
    private static final String DECIMAL = "[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?[fFdD]?";

    /** The old form names both memory and cores; the new one is a list of NAME=AMOUNT. */
    private static final String RESOURCES =
            "(?is)[^=]*\\d\\s*%.*|(?=.*\\d\\s*mb)(?=.*\\d\\s*vcores)[^=]*|[^=]+=.+|unlimited";

    private record Form(String elements, String pattern, String advice) {}

    private static final List<Form> FORMS = List.of(
            new Form(
                    "maxRunningApps|(user|queue)MaxAppsDefault|(default)?(min|Min|fair|Fair)SharePreemptionTimeout",
                    WHOLE,
                    "a whole number"),
            new Form(
                    "weight|maxAMShare|queueMaxAMShareDefault|(default)?[fF]airSharePreemptionThreshold",
                    DECIMAL,
                    "a number"),
            new Form(
                    "(min|max|maxChild)Resources|queueMaxResourcesDefault",
                    RESOURCES,
                    "both amounts, as in 4096 mb, 4 vcores"),
            new Form(
                    "schedulingPolicy|schedulingMode|defaultQueueScheduling(Policy|Mode)",
                    "(?i)fair|drf|fifo|.+\\..+",
                    "fair, drf or fifo"));

    private FairSchedulerRules() {}

    static void check(CheckedHost master, Problems problems) {
        Configuration configuration = master.configuration();
        String path = configuration.text("yarn.scheduler.fair.allocation.file").orElse("fair-scheduler.xml");
        Optional<ConfigFile> file =
                master.config().file(ConfigFile.nameInConfDir(path).orElse(path));
        if (file.isEmpty()
                || !configuration.text(CapacityQueue.SCHEDULER).orElse("").endsWith(".FairScheduler")) {
            return;
        }
        for (XmlElement element : XmlContent.elementsOf(file.get())) {
            Optional<String> fault = faultOf(element);
            if (fault.isPresent()) {
                problems.error(
                        "queue",
                        file.get().origin().place(),
                        "the ResourceManager does not start, because "
                                + file.get().name() + " " + fault.get());
            }
        }
    }

    private static Optional<String> faultOf(XmlElement element) {
        if (element.depth() == 0 && !element.name().equals("allocations")) {
            return Optional.of("starts with <" + element.name() + ">. It must be <allocations>.");
        }
        if (element.name().equals("queue") || element.name().equals("pool")) {
            String name = element.attributes().getOrDefault("name", "").strip();
            if (name.isEmpty() || name.contains(".")) {
                return Optional.of(
                        "has a queue named " + Quotes.of(name) + ". Give each a name with no dot, inside its parent.");
            }
        }
        for (Form form : FORMS) {
            if (element.name().matches(form.elements()) && !element.text().matches(form.pattern())) {
                return Optional.of("has " + Quotes.of(element.text()) + " in <" + element.name() + ">. Write "
                        + form.advice() + ".");
            }
        }
        return Optional.empty();
    }
}
