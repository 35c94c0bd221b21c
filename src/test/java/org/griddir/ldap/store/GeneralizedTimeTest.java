package org.griddir.ldap.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.unboundid.ldap.sdk.Attribute;
import com.unboundid.ldap.sdk.Entry;
import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GeneralizedTimeTest {
    @ParameterizedTest
    @CsvSource({
        "20260301102030Z, 2026-03-01T10:20:30Z",
        "20260301102030.0Z, 2026-03-01T10:20:30Z",
        "20260301102030.25Z, 2026-03-01T10:20:30.250Z",
        "20260301102030.123999Z, 2026-03-01T10:20:30.123Z",
        "202603011020Z, 2026-03-01T10:20:00Z",
        "2026030110Z, 2026-03-01T10:00:00Z",
        "20260301102030+0530, 2026-03-01T04:50:30Z",
        "20260301102030-08, 2026-03-01T18:20:30Z"
    })
    void theFormsThatServersWriteAreRead(String value, Instant time) {
        assertThat(read(value)).contains(time);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "yesterday",
                "20260301102030",
                "20260231102030Z",
                "202603011020.5Z",
                "2026030110.5Z",
                "2026-03-01T10:20:30Z"
            })
    void anythingElseIsNoTime(String value) {
        assertThat(read(value)).isEmpty();
    }

    @Test
    void aUserWhoseCalendarCountsYearsDifferentlyReadsTheSameTime() {
        Instant time = Instant.parse("2026-03-01T10:20:30Z");
        Locale own = Locale.getDefault(Locale.Category.FORMAT);
        Locale.setDefault(Locale.Category.FORMAT, Locale.forLanguageTag("th-TH"));
        try {
            assertThat(read(GeneralizedTime.format(time))).contains(time);
        } finally {
            Locale.setDefault(Locale.Category.FORMAT, own);
        }
    }

    private static Optional<Instant> read(String value) {
        return GeneralizedTime.of(new Entry("cn=x", new Attribute("createTimestamp", value)), "createTimestamp");
    }
}
