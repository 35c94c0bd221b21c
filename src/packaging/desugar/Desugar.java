import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Turns the lambdas in griddir's jar into ordinary classes, and the equals and hashCode of its records and the
 * annotations of its commands into ordinary code. The JVM would otherwise link or generate them anew at every start,
 * which costs over a quarter of a short run.
 */
public final class Desugar {
    private final Map<String, ClassNode> classes = new TreeMap<>();
    private final Map<String, byte[]> entries = new LinkedHashMap<>();
    private final AnnotationTable annotations = new AnnotationTable();

    private Desugar() {}

    /** The arguments are the jar, which is replaced, and a folder to work in. ASM and the jar must be on the class path. */
    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        Path jar = Path.of(arguments[0]);
        Desugar desugar = new Desugar();
        LocalDateTime time;
        try (ZipFile in = new ZipFile(jar.toFile())) {
            // The build is reproducible, so new entries get the time of the old ones.
            time = in.getEntry("META-INF/MANIFEST.MF").getTimeLocal();
            for (ZipEntry entry : Collections.list(in.entries())) {
                desugar.read(entry.getName(), in.getInputStream(entry).readAllBytes());
            }
        }
        desugar.addRewrittenClasses();
        desugar.addAnnotations(Path.of(arguments[1]));
        desugar.write(jar, time);
    }

    private void read(String name, byte[] content) throws ReflectiveOperationException {
        if (name.startsWith("org/griddir/") && name.endsWith(".class")) {
            ClassNode node = parse(content);
            classes.put(node.name, node);
            if (name.startsWith("org/griddir/cli/")) {
                annotations.add(Class.forName(node.name.replace('/', '.'), false, Desugar.class.getClassLoader()));
            }
        } else if (name.startsWith("picocli/") && name.endsWith(".class")) {
            entries.put(name, rewritePicocli(parse(content)));
        } else {
            entries.put(name, content);
        }
    }

    private void addRewrittenClasses() {
        List.copyOf(classes.values()).forEach(this::rewrite);
        for (ClassNode node : classes.values()) {
            entries.put(node.name + ".class", bytesOf(node, ClassWriter.COMPUTE_MAXS));
        }
    }

    private void addAnnotations(Path folder) throws IOException {
        annotations.compileIn(folder);
        try (Stream<Path> files = Files.list(folder.resolve("picocli"))) {
            for (Path file : files.sorted().toList()) {
                entries.put("picocli/" + file.getFileName(), Files.readAllBytes(file));
            }
        }
    }

    private void rewrite(ClassNode owner) {
        int lambdas = 0;
        for (MethodNode method : owner.methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (!(instruction instanceof InvokeDynamicInsnNode call)) {
                    continue;
                }
                if (call.bsm.getName().equals("metafactory")) {
                    LambdaClass lambda = new LambdaClass(owner.name + "$$Lambda" + ++lambdas, call);
                    ClassNode nestHost = classes.get(Objects.requireNonNullElse(owner.nestHostClass, owner.name));
                    ClassNode generated = lambda.defineIn(nestHost);
                    classes.put(generated.name, generated);
                    method.instructions.set(call, lambda.factoryCall());
                } else if (call.bsm.getOwner().equals("java/lang/runtime/ObjectMethods")) {
                    new RecordMethod(owner, method).rewrite();
                }
            }
        }
    }

    private static byte[] rewritePicocli(ClassNode node) {
        for (MethodNode method : node.methods) {
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof MethodInsnNode call) {
                    AnnotationTable.redirect(call);
                }
            }
        }
        // It is compiled for Java 5, and an archive cannot hold such old classes in verified form.
        node.version = Math.max(node.version, Opcodes.V1_8);
        return bytesOf(node, ClassWriter.COMPUTE_FRAMES);
    }

    private static ClassNode parse(byte[] content) {
        ClassNode node = new ClassNode();
        new ClassReader(content).accept(node, 0);
        return node;
    }

    private static byte[] bytesOf(ClassNode node, int flags) {
        ClassWriter writer = new ClassWriter(flags);
        node.accept(writer);
        return writer.toByteArray();
    }

    private void write(Path jar, LocalDateTime time) throws IOException {
        Path next = Path.of(jar + ".new");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(next))) {
            for (Map.Entry<String, byte[]> content : entries.entrySet()) {
                ZipEntry entry = new ZipEntry(content.getKey());
                entry.setTimeLocal(time);
                out.putNextEntry(entry);
                out.write(content.getValue());
            }
        }
        Files.move(next, jar, StandardCopyOption.ATOMIC_MOVE);
    }
}
