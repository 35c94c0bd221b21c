package org.griddir.resolve;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.griddir.model.HadoopVersion;
import org.griddir.service.Catalog;
import org.griddir.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the examples of the pages on recipes and tuning. */
class RecipesTest {
    private static final Pattern RECIPE = Pattern.compile("(?s)```ldif\n# Hadoop ([13 or]+), on the (\\w+)\n(.*?)```");

    static Stream<String> grids() throws IOException {
        String page = Files.readString(Path.of("docs/recipes.md"));
        assertThat(RECIPE.matcher(page).results()).hasSize(page.split("```ldif").length - 1);
        return RECIPE.matcher(page)
                .results()
                .flatMap(recipe -> Stream.of(recipe.group(1).split(" or "))
                        .map(version -> gridWith(version, recipe.group(2), recipe.group(3))));
    }

    @ParameterizedTest
    @MethodSource("grids")
    void aRecipeAddsNoFindingToASoundGrid(String grid, @TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("health.sh"), "#!/bin/sh\n");
        Path file = Files.writeString(folder.resolve("red.ldif"), grid);
        assertThat(Run.griddir("check", file).succeeded().out()).as(grid).doesNotContain("error[", "warning[");
    }

    @Test
    void tunePrintsWhatThePageShows() throws IOException {
        Matcher example = Pattern.compile("(?s)\\$ griddir (tune .*?)\n(.*?)```")
                .matcher(Files.readString(Path.of("docs/tuning.md")));
        assertThat(example.find()).isTrue();
        assertThat(Run.griddir((Object[]) example.group(1).split(" "))
                        .succeeded()
                        .out())
                .isEqualTo(example.group(2));
    }

    private static String gridWith(String version, String entry, String recipe) {
        HadoopVersion hadoop = HadoopVersion.parse(version).orElseThrow();
        return """
                dn: clusterName=red
                hadoopVersion: %s
                hadoop.tmp.dir: /data/1/tmp-${user.name}
                <grid>
                dn: cn=master,clusterName=red
                objectClass: hadoopNameNode, %s
                hostname: master.example.com
                dfs.name.dir: /data/1/name, /data/2/name
                <master>
                dn: cn=checkpoint,clusterName=red
                objectClass: hadoopSecondaryNameNode
                hostname: checkpoint.example.com

                dn: cn=workers,clusterName=red
                objectClass: hadoopDataNode, %s
                hostname: node[1-4].example.com
                dfs.data.dir: /data/1/dfs
                <workers>
                """.formatted(
                        version,
                        Catalog.jobSystem(hadoop).master().objectClass(),
                        Catalog.jobSystem(hadoop).worker().objectClass())
                .replace("<" + entry + ">", recipe)
                .replaceAll("(?m)^<\\w+>$", "");
    }
}
