package org.griddir.hadoop;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The string literals of a class file, read from its constant pool (section 4.4 of the JVM specification). */
final class StringConstants {
    private static final int UTF8 = 1;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    private static final int CLASS = 7;
    private static final int STRING = 8;
    private static final int METHOD_HANDLE = 15;
    private static final int METHOD_TYPE = 16;
    private static final int MODULE = 19;
    private static final int PACKAGE = 20;

    private StringConstants() {}

    static List<String> of(byte[] classFile) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(classFile));
        in.skipNBytes(8);
        String[] texts = new String[in.readUnsignedShort()];
        List<Integer> literals = new ArrayList<>();
        int slot = 1;
        while (slot < texts.length) {
            int tag = in.readUnsignedByte();
            switch (tag) {
                case UTF8 -> texts[slot] = in.readUTF();
                case STRING -> literals.add(in.readUnsignedShort());
                case CLASS, METHOD_TYPE, MODULE, PACKAGE -> in.skipNBytes(2);
                case METHOD_HANDLE -> in.skipNBytes(3);
                case LONG, DOUBLE -> in.skipNBytes(8);
                default -> in.skipNBytes(4);
            }
            slot += tag == LONG || tag == DOUBLE ? 2 : 1;
        }
        return literals.stream().map(index -> texts[index]).toList();
    }
}
