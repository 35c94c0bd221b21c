package org.griddir.hadoop;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.griddir.model.HadoopVersion;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.Frame;
import org.objectweb.asm.tree.analysis.SourceInterpreter;
import org.objectweb.asm.tree.analysis.SourceValue;

/** The calls such as {@code conf.getInt("a.key", 3)} in a release's jars, which tell as what it reads each key. */
final class GetterCalls {
    private static final Pattern CONFIGURATION = Pattern.compile("org/apache/hadoop/.*(Configuration|JobConf)");
    private static final Map<String, ValueType> GETTERS = Map.of(
            "getBoolean", ValueType.BOOLEAN,
            "getInt", ValueType.INT,
            "getLong", ValueType.LONG,
            "getFloat", ValueType.FLOAT,
            "getDouble", ValueType.FLOAT,
            "getLongBytes", ValueType.BYTES,
            "getTimeDuration", ValueType.TIME);

    private final HadoopVersion version;
    private final SortedMap<String, Set<ValueType>> types = new TreeMap<>();

    private GetterCalls(HadoopVersion version) {
        this.version = version;
    }

    /** The text of types.tsv. */
    static String table(Map<HadoopVersion, List<Path>> jars) throws IOException, AnalyzerException {
        SortedMap<String, String[]> rows = new TreeMap<>();
        for (HadoopVersion version : HadoopVersion.values()) {
            GetterCalls calls = new GetterCalls(version);
            for (Path jar : jars.get(version)) {
                if (jar.getFileName().toString().matches("hadoop-(?!shaded|.*examples).*")) {
                    calls.read(jar);
                }
            }
            if (version == HadoopVersion.TWO) {
                // Code that came back from 3 takes a unit in keys on which the daemons of 2 still fail with one.
                calls.types.values().stream()
                        .filter(found -> found.contains(ValueType.LONG))
                        .forEach(found -> found.remove(ValueType.TIME));
            }
            calls.types.entrySet().removeIf(row -> !calls.fitsDefault(row.getKey(), row.getValue()));
            calls.types.forEach((key, found) ->
                    rows.computeIfAbsent(key, first -> new String[] {key, "-", "-", "-"})[version.major()] =
                            found.stream().map(ValueType::name).collect(joining(",")));
        }
        return "# A key, and as what Hadoop 1, 2 and 3 read it.\n"
                + "# Do not edit. To rewrite: mvn test -Dtest=KeysIT -Dgriddir.update=true\n"
                + rows.values().stream()
                        .map(row -> String.join("\t", row) + "\n")
                        .collect(joining());
    }

    // A default that the getter cannot read shows that the key is also read in some way that is not seen here.
    private boolean fitsDefault(String key, Set<ValueType> found) {
        return Keys.known(version).contains(key)
                && Keys.defaultOf(key, version)
                        .map(value ->
                                value.contains("${") || found.stream().anyMatch(type -> type.accepts(value, version)))
                        .orElse(true);
    }

    private void read(Path jar) throws IOException, AnalyzerException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (entry.getName().endsWith(".class") && !entry.getName().contains("/proto/")) {
                    ClassNode type = new ClassNode();
                    new ClassReader(zip.getInputStream(entry))
                            .accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
                    for (MethodNode method : type.methods) {
                        read(type, method);
                    }
                }
            }
        }
    }

    private void read(ClassNode type, MethodNode method) throws AnalyzerException {
        List<MethodInsnNode> calls = Stream.of(method.instructions.toArray())
                .filter(GetterCalls::isGetter)
                .map(MethodInsnNode.class::cast)
                .toList();
        boolean forgiving =
                method.tryCatchBlocks.stream().anyMatch(block -> "java/lang/NumberFormatException".equals(block.type));
        if (calls.isEmpty() || forgiving) {
            return;
        }
        Frame<SourceValue>[] frames = new Analyzer<>(new SourceInterpreter()).analyze(type.name, method);
        for (MethodInsnNode call : calls) {
            Frame<SourceValue> frame = frames[method.instructions.indexOf(call)];
            for (AbstractInsnNode source :
                    frame.getStack(frame.getStackSize() - Type.getArgumentTypes(call.desc).length).insns) {
                if (source instanceof LdcInsnNode constant && constant.cst instanceof String key) {
                    types.computeIfAbsent(Keys.spell(key, version), first -> EnumSet.noneOf(ValueType.class))
                            .add(GETTERS.get(call.name));
                }
            }
        }
    }

    private static boolean isGetter(AbstractInsnNode instruction) {
        return instruction instanceof MethodInsnNode call
                && GETTERS.containsKey(call.name)
                && call.desc.startsWith("(Ljava/lang/String;")
                && CONFIGURATION.matcher(call.owner).matches();
    }
}
