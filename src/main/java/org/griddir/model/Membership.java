package org.griddir.model;

/** A host, by the name under which a grid lists it, and that grid. */
public record Membership(Grid grid, String host) {}
