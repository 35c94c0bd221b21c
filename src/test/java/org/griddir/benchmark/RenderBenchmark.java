package org.griddir.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.griddir.ldap.connect.TlsContexts;
import org.griddir.testing.Authority;
import org.griddir.testing.LdapServer;
import org.griddir.testing.Needs;
import org.griddir.testing.OpenLdap;
import org.griddir.testing.Run;
import org.griddir.testing.Scratch;

/** A new conf dir by griddir from OpenLDAP, and the same bytes by Ansible from a local file of variables. */
final class RenderBenchmark {
    private static final String OVER_LDAP = "griddir render, LDAP";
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

    private RenderBenchmark() {}

    static void run(Bench bench) {
        Path folder = bench.folder();
        Authority authority = new Authority(folder, "authority");
        TlsContexts.Identity identity = authority.issue("server", "IP:127.0.0.1", 2);
        try (OpenLdap server =
                OpenLdap.provider(Map.of(), "--cleartext", "--cert", identity.certificate(), "--key", identity.key())) {
            Run.griddir(server.asWriter(), "apply", "--yes", bench.file("red.ldif", Grids.of(100, 10, 0)))
                    .succeeded();
            Map<String, String> secure =
                    server.reader().at("ldaps://127.0.0.1:" + server.ldapsPort() + "/" + LdapServer.BASE);
            bench.griddir(server.asReader(), "render", "--host", "node7", "--out", folder.resolve("model"));
            List<String> names = describeToAnsible(bench);

            Map<String, IntFunction<Bench.Cost>> contenders = new LinkedHashMap<>();
            contenders.put(Bench.EMPTY_JVM, round -> bench.emptyJvm());
            contenders.put(
                    OVER_LDAP,
                    round -> bench.griddir(
                            server.asReader(), "render", "--host", "node7", "--out", folder.resolve("ldap" + round)));
            contenders.put(
                    "griddir render, LDAPS",
                    round -> bench.griddir(
                            secure,
                            "render",
                            "--host",
                            "node7",
                            "--out",
                            folder.resolve("ldaps" + round),
                            "--ca-file",
                            authority.certificate()));
            contenders.put("ansible-playbook -c local", round -> ansible(bench, folder.resolve("ansible" + round)));
            Map<String, Bench.Cost> costs = Bench.interleave(9, contenders);

            names.forEach(name -> assertThat(folder.resolve("ansible1/" + name))
                    .hasSameBinaryContentAs(folder.resolve("model/" + name)));
            Bench.print("A new conf dir of " + names.size() + " files", costs, OVER_LDAP);
        }
    }

    private static Bench.Cost ansible(Bench bench, Path out) {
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

    private static List<String> describeToAnsible(Bench bench) {
        Path model = bench.folder().resolve("model");
        List<String> names = Stream.of(model.toFile().list())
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
        return names;
    }
}
