import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.lang.annotation.Annotation;
import java.lang.reflect.AnnotatedElement;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Writes a class that holds the commands' annotations as records, and makes picocli ask that class. Reflection would
 * generate a proxy class for each kind of annotation at every start.
 */
final class AnnotationTable {
    private static final String SOURCE = """
            package picocli;

            import java.lang.annotation.Annotation;
            import java.lang.reflect.AnnotatedElement;
            import java.lang.reflect.Field;

            final class Annotations {
                static boolean isAnnotationPresent(AnnotatedElement element, Class<?> kind) throws Exception {
                    return getAnnotation(element, kind) != null;
                }

                static Annotation getAnnotation(AnnotatedElement element, Class<?> kind) throws Exception {
                    if (element instanceof Field field) {
                        return find(field.getDeclaringClass().getName() + "." + field.getName() + kind.getName());
                    }
                    return element instanceof Class<?> type ? find(type.getName() + kind.getName()) : null;
                }

                private static Annotation find(String key) throws Exception {
                    return switch (key) {
                        %s
                        default -> null;
                    };
                }

                %s
            }
            """;

    private final List<String> cases = new ArrayList<>();
    private final Map<String, String> members = new TreeMap<>();

    void add(Class<?> type) throws ReflectiveOperationException {
        add(type, type.getName());
        for (Field field : type.getDeclaredFields()) {
            add(field, type.getName() + "." + field.getName());
        }
        for (Method method : type.getDeclaredMethods()) {
            if (Stream.of(method.getAnnotations()).anyMatch(AnnotationTable::isPicoclis)) {
                throw new IllegalArgumentException(method + ": put picocli's annotations on classes and fields only");
            }
        }
    }

    /** Leaves any other call as it is. */
    static void redirect(MethodInsnNode call) {
        if (call.owner.startsWith("java/lang/") && call.name.matches("getAnnotation|isAnnotationPresent")) {
            call.setOpcode(Opcodes.INVOKESTATIC);
            call.owner = "picocli/Annotations";
            call.desc = call.desc.replace("(", "(Ljava/lang/reflect/AnnotatedElement;");
            call.itf = false;
        }
    }

    /** Leaves the class files in the folder's package picocli. */
    void compileIn(Path folder) throws IOException {
        Path source = Files.writeString(
                folder.resolve("Annotations.java"),
                SOURCE.formatted(String.join("\n", cases), String.join("\n", members.values())));
        String[] arguments = {
            "--release",
            "17",
            "-encoding",
            "UTF-8",
            "-proc:none",
            "-XDstringConcat=inline",
            "-XDsuppressNotes",
            "-d",
            folder.toString(),
            source.toString()
        };
        if (ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments) != 0) {
            throw new IOException(source + " does not compile");
        }
    }

    private void add(AnnotatedElement element, String name) throws ReflectiveOperationException {
        for (Annotation annotation : element.getAnnotations()) {
            if (!isPicoclis(annotation)) {
                continue;
            }
            Class<?> kind = annotation.annotationType();
            List<String> components = new ArrayList<>();
            List<String> values = new ArrayList<>();
            for (Method attribute : attributesOf(kind)) {
                components.add(attribute.getReturnType().getCanonicalName() + " " + attribute.getName());
                values.add(literal(attribute.invoke(annotation)));
            }
            String record = kind.getSimpleName();
            members.put(
                    record,
                    "record %s(%s) implements %s { public Class annotationType() { return %3$s.class; } }"
                            .formatted(record, String.join(", ", components), kind.getCanonicalName()));
            // One method each, because a method holds only 64 KB of code.
            String factory = "number" + cases.size() + "()";
            members.put(
                    factory,
                    "private static Annotation %s throws Exception { return new %s(%s); }"
                            .formatted(factory, record, String.join(", ", values)));
            cases.add("case " + literal(name + kind.getName()) + " -> " + factory + ";");
        }
    }

    private static boolean isPicoclis(Annotation annotation) {
        return annotation.annotationType().getPackageName().equals("picocli");
    }

    private static List<Method> attributesOf(Class<?> kind) {
        return Stream.of(kind.getDeclaredMethods())
                .sorted(Comparator.comparing(Method::getName))
                .toList();
    }

    private static String literal(Object value) {
        if (value instanceof String text) {
            return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
        }
        if (value instanceof Object[] array) {
            return Stream.of(array)
                    .map(AnnotationTable::literal)
                    .collect(joining(", ", "new " + array.getClass().getCanonicalName() + " {", "}"));
        }
        if (value instanceof Class<?> type) {
            // Most of them are private.
            return "Class.forName(" + literal(type.getName()) + ")";
        }
        if (value instanceof Enum<?> constant) {
            return constant.getDeclaringClass().getCanonicalName() + "." + constant.name();
        }
        return value instanceof Character letter ? "(char) " + (int) letter : value.toString();
    }
}
