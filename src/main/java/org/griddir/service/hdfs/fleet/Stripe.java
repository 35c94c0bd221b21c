package org.griddir.service.hdfs.fleet;

/** An erasure-coding policy: each block group has so many data and parity blocks, each on a DataNode of its own. */
record Stripe(String policy, int data, int parity) {
    /** A block's id has four bits for its place in the group. */
    static final int MAX_WIDTH = 16;

    int width() {
        return data + parity;
    }

    /** HDFS calls a group well placed once it spans as many racks as it can, however unevenly. */
    boolean survivesLossOfOneOf(int racks) {
        int mostInOneRack = width() - (Math.min(width(), racks) - 1);
        return mostInOneRack <= parity;
    }
}
