package org.griddir.json;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonValueTest {
    @Test
    void partsAreFoundByNameWhateverFollowsTheValue() {
        JsonValue bean =
                JsonValue.parse("""
                {"beans": [{"live": 3, "id": "7", "average": NaN, "safe": true, "dirs": ["/a", "/b"], "gone": null}]}
                Connection closed.""").orElseThrow().get("beans").elements().get(0);

        assertThat(bean.get("live").number()).hasValue(3);
        assertThat(bean.get("id").number()).hasValue(7);
        assertThat(bean.get("average").number()).isEmpty();
        assertThat(bean.get("safe").isTrue()).isTrue();
        assertThat(bean.get("dirs").texts()).containsExactly("/a", "/b");
        assertThat(bean.get("gone").isPresent()).isFalse();
        assertThat(bean.get("no").get("such").text()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "<html>", "{\"a\": [1, 2", "{\"a\": 1", "[", "{\"a\""})
    void whatIsNotJsonOrIsCutShortIsEmpty(String text) {
        assertThat(JsonValue.parse(text)).isEmpty();
    }

    @Test
    void endlessNestingIsNotFollowed() {
        assertThat(JsonValue.parse("[".repeat(100_000))).isEmpty();
    }
}
