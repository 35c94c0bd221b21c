import java.util.List;
import java.util.Objects;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.RecordComponentNode;

/** The equals or hashCode that the compiler gave a record, as ordinary code with the same results. */
record RecordMethod(ClassNode owner, MethodNode method) {
    private static final Type OBJECTS = Type.getType(Objects.class);

    /** toString stays as it is, because no fast command calls it. */
    void rewrite() {
        if (method.name.equals("equals")) {
            writeEquals(emptyBody());
        } else if (method.name.equals("hashCode")) {
            writeHashCode(emptyBody());
        }
    }

    private void writeEquals(GeneratorAdapter code) {
        Label differs = new Label();
        code.loadArg(0);
        code.instanceOf(type());
        code.ifZCmp(GeneratorAdapter.EQ, differs);
        for (RecordComponentNode component : components()) {
            code.loadThis();
            getBoxed(component, code);
            code.loadArg(0);
            code.checkCast(type());
            getBoxed(component, code);
            code.invokeStatic(OBJECTS, Method.getMethod("boolean equals(Object, Object)"));
            code.ifZCmp(GeneratorAdapter.EQ, differs);
        }
        code.push(true);
        code.returnValue();
        code.mark(differs);
        method.visitFrame(Opcodes.F_SAME, 0, null, 0, null);
        code.push(false);
        code.returnValue();
    }

    private void writeHashCode(GeneratorAdapter code) {
        code.push(0);
        for (RecordComponentNode component : components()) {
            code.push(31);
            code.math(GeneratorAdapter.MUL, Type.INT_TYPE);
            code.loadThis();
            getBoxed(component, code);
            code.invokeStatic(OBJECTS, Method.getMethod("int hashCode(Object)"));
            code.math(GeneratorAdapter.ADD, Type.INT_TYPE);
        }
        code.returnValue();
    }

    private void getBoxed(RecordComponentNode component, GeneratorAdapter code) {
        Type field = Type.getType(component.descriptor);
        code.getField(type(), component.name, field);
        code.valueOf(field);
    }

    private GeneratorAdapter emptyBody() {
        method.instructions.clear();
        method.localVariables = null;
        return new GeneratorAdapter(method, method.access, method.name, method.desc);
    }

    private List<RecordComponentNode> components() {
        return Objects.requireNonNullElse(owner.recordComponents, List.of());
    }

    private Type type() {
        return Type.getObjectType(owner.name);
    }
}
