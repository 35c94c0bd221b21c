import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Turns the lambdas in griddir's jar into ordinary classes, and the equals and hashCode of its records into ordinary
 * code. The JVM would otherwise link or generate them anew at every start, which costs a quarter of a short run.
 */
public final class Desugar {
    private final Map<String, ClassNode> classes = new TreeMap<>();

    private Desugar() {}

    /** The one argument is the jar, which is replaced. ASM and picocli must be on the class path. */
    public static void main(String[] arguments) throws IOException {
        Path jar = Path.of(arguments[0]);
        Path next = Path.of(jar + ".new");
        try (ZipFile in = new ZipFile(jar.toFile());
                ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(next))) {
            new Desugar().copy(in, out);
        }
        Files.move(next, jar, StandardCopyOption.ATOMIC_MOVE);
    }

    private void copy(ZipFile in, ZipOutputStream out) throws IOException {
        // The build is reproducible, so new entries get the time of the old ones.
        LocalDateTime time = in.getEntry("META-INF/MANIFEST.MF").getTimeLocal();
        for (ZipEntry entry : Collections.list(in.entries())) {
            byte[] content = in.getInputStream(entry).readAllBytes();
            if (entry.getName().startsWith("org/griddir/") && entry.getName().endsWith(".class")) {
                ClassNode node = new ClassNode();
                new ClassReader(content).accept(node, 0);
                classes.put(node.name, node);
            } else if (entry.getName().startsWith("picocli/") && entry.getName().endsWith(".class")) {
                write(entry.getName(), withStackFrames(content), time, out);
            } else {
                write(entry.getName(), content, time, out);
            }
        }
        List.copyOf(classes.values()).forEach(this::rewrite);
        for (ClassNode node : classes.values()) {
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            node.accept(writer);
            write(node.name + ".class", writer.toByteArray(), time, out);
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

    /** picocli is compiled for Java 5, and an archive cannot hold such old classes in verified form. */
    private static byte[] withStackFrames(byte[] content) {
        ClassNode node = new ClassNode();
        new ClassReader(content).accept(node, 0);
        node.version = Math.max(node.version, Opcodes.V1_8);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        node.accept(writer);
        return writer.toByteArray();
    }

    private static void write(String name, byte[] content, LocalDateTime time, ZipOutputStream out) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(time);
        out.putNextEntry(entry);
        out.write(content);
    }
}
