package org.griddir.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.griddir.testing.Needs;
import org.griddir.testing.Scratch;

/** Has Ansible write the bytes of a conf dir that griddir made, from a local file of variables. */
final class AnsiblePlay {
    private static final String TEMPLATE = """
            <?xml version="1.0" encoding="UTF-8"?>
            <!-- Written by griddir. Make changes in the directory, not here. -->
            <configuration>
            {% for name, value in site[item].items() %}
              <property>
                <name>{{ name }}</name>
                <value>{{ value }}</value>
              </property>
            {% endfor %}
            </configuration>
            """;
    private static final String PLAYBOOK = """
            - hosts: localhost
              gather_facts: false
              vars_files: [site.json]
              tasks:
                - file: {path: "{{ out }}", state: directory}
                - template: {src: site.j2, dest: "{{ out }}/{{ item }}"}
                  loop: "{{ site.keys() | list }}"
                - copy: {src: "model/{{ item }}", dest: "{{ out }}/{{ item }}"}
                  loop: "{{ others }}"
            """;

    private final Bench bench;
    private final Path model;
    private final List<String> names;

    /** The conf dir is the folder "model" of the bench. */
    AnsiblePlay(Bench bench) {
        this.bench = bench;
        model = bench.folder().resolve("model");
        names = Stream.of(model.toFile().list())
                .filter(name -> !name.startsWith("."))
                .sorted()
                .toList();
        Map<String, Map<String, String>> site = new TreeMap<>();
        names.stream()
                .filter(name -> name.endsWith(".xml"))
                .forEach(name -> Pattern.compile("<name>(.*)</name>\\s*<value>(.*)</value>")
                        .matcher(Scratch.read(model.resolve(name)))
                        .results()
                        .forEach(property -> site.computeIfAbsent(name, file -> new LinkedHashMap<>())
                                .put(property.group(1), property.group(2))));
        List<String> others =
                names.stream().filter(name -> !site.containsKey(name)).toList();
        bench.file(
                "site.json",
                Scratch.unchecked(() -> new ObjectMapper().writeValueAsString(Map.of("site", site, "others", others))));
        bench.file("site.j2", TEMPLATE);
        bench.file("play.yml", PLAYBOOK);
    }

    Bench.Cost writeTo(Path out) {
        Map<String, String> variables = Map.of(
                "ANSIBLE_PIPELINING",
                "true",
                "ANSIBLE_PYTHON_INTERPRETER",
                "/usr/bin/python3",
                "HOME",
                bench.folder().toString(),
                "ANSIBLE_REMOTE_TMP",
                bench.folder() + "/tmp",
                "LC_ALL",
                "C.UTF-8");
        return bench.process(
                variables,
                "unshare",
                "--map-root-user",
                "--net",
                Needs.program("ansible-playbook", "ansible-core"),
                "-c",
                "local",
                "-i",
                "localhost,",
                "-e",
                "out=" + out,
                bench.folder().resolve("play.yml"));
    }

    void assertSameFilesIn(Path out) {
        names.forEach(name -> assertThat(out.resolve(name)).hasSameBinaryContentAs(model.resolve(name)));
    }
}
