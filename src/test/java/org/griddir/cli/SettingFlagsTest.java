package org.griddir.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.griddir.settings.SettingSpec;
import org.griddir.testing.Run;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A run declares only the flags that were typed, which nobody should be able to tell. */
class SettingFlagsTest {
    @ParameterizedTest
    @ValueSource(strings = {"--help", "-h", "manual"})
    void theHelpAndTheManualListEverySetting(String argument) {
        String text = Run.griddir(argument).succeeded().out().replace("\\", "");

        for (SettingSpec setting : SettingSpec.all()) {
            assertThat(text.contains("--" + setting.name())).as(setting.name()).isEqualTo(setting.listed());
        }
    }

    @Test
    void everySettingIsAFlagBeforeAndAfterTheCommand() {
        for (SettingSpec setting : SettingSpec.all()) {
            String flag = "--" + setting.name() + (setting.isSwitch() ? "" : "=");
            Run.griddir(flag, "tune", flag, "--policy", "off").succeeded();
        }
    }

    @Test
    void aMisspeltFlagGetsASuggestion() {
        assertThat(Run.griddir("status", "--state-dri", "x").exitedWith(2).err())
                .contains("Did you mean", "--state-dir");
    }

    @Test
    void completionOffersFlagsThatWereNotTyped() {
        assertThat(Run.griddir("complete", "--", "boot", "--user.data")
                        .succeeded()
                        .out())
                .isEqualTo("--user.datanode\n");
    }
}
