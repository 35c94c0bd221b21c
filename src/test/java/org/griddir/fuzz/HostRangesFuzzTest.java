package org.griddir.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.util.regex.Pattern;
import org.griddir.model.Failure;
import org.griddir.model.HostRanges;
import org.griddir.model.HostSet;

/** Any text is refused, or gives plain names that fold and expand to themselves. */
class HostRangesFuzzTest {
    /** Ranges of up to a million hosts are valid, but would leave time for few inputs. */
    private static final Pattern LARGE =
            Pattern.compile("\\[[^]]*- *0*[1-9]\\d{3,5}\\D|(\\[[^]]*-[^]]*\\d\\d[^]]*][^,\\n\\[]*){2}");

    @FuzzTest(maxDuration = "1m")
    void ranges(byte[] input) {
        String text = new String(input, UTF_8);
        HostSet hosts;
        try {
            hosts = isSmall(text) ? HostRanges.expand(text) : HostSet.EMPTY;
        } catch (Failure refused) {
            return;
        }
        assertThat(hosts.names()).allMatch(HostSet::isPlainName);
        assertThat(HostRanges.expand(HostRanges.fold(hosts))).isEqualTo(hosts);
    }

    static boolean isSmall(String text) {
        return !LARGE.matcher(text).find();
    }
}
