package org.griddir.fleet;

/** What a master of an HA pair says that it is. */
enum ServiceState {
    ACTIVE,
    STANDBY,
    OBSERVER,
    /** It did not answer, or is starting or stopping. */
    UNKNOWN;

    static ServiceState parse(String output) {
        for (ServiceState state : values()) {
            if (output.lines().anyMatch(state.name()::equalsIgnoreCase)) {
                return state;
            }
        }
        return UNKNOWN;
    }
}
