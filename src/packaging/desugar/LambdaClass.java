import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The class that {@link java.lang.invoke.LambdaMetafactory#metafactory} would generate for one call. */
final class LambdaClass {
    private static final Type OBJECT = Type.getType(Object.class);

    private final ClassNode node = new ClassNode();
    private final Type type;
    private final InvokeDynamicInsnNode call;
    private final Type[] captured;

    LambdaClass(String name, InvokeDynamicInsnNode call) {
        this.type = Type.getObjectType(name);
        this.call = call;
        this.captured = Type.getArgumentTypes(call.desc);
    }

    /** It joins the nest of the lambda's class, whose private methods it calls. */
    ClassNode defineIn(ClassNode nestHost) {
        String[] interfaces = {Type.getReturnType(call.desc).getInternalName()};
        int access = Opcodes.ACC_FINAL | Opcodes.ACC_SUPER | Opcodes.ACC_SYNTHETIC;
        node.visit(nestHost.version, access, type.getInternalName(), null, OBJECT.getInternalName(), interfaces);
        node.visitNestHost(nestHost.name);
        nestHost.visitNestMember(node.name);
        addConstructor();
        addFactory();
        addInterfaceMethod();
        return node;
    }

    /** Takes and leaves on the stack what the original call did. */
    MethodInsnNode factoryCall() {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, type.getInternalName(), "$create", call.desc);
    }

    private void addConstructor() {
        GeneratorAdapter code = new GeneratorAdapter(Opcodes.ACC_PRIVATE, constructor(), null, null, node);
        code.loadThis();
        code.invokeConstructor(OBJECT, Method.getMethod("void <init>()"));
        for (int i = 0; i < captured.length; i++) {
            node.visitField(
                    Opcodes.ACC_PRIVATE | Opcodes.ACC_FINAL, "arg" + i, captured[i].getDescriptor(), null, null);
            code.loadThis();
            code.loadArg(i);
            code.putField(type, "arg" + i, captured[i]);
        }
        code.returnValue();
    }

    private void addFactory() {
        Method factory = new Method(factoryCall().name, call.desc);
        GeneratorAdapter code = new GeneratorAdapter(Opcodes.ACC_STATIC, factory, null, null, node);
        code.newInstance(type);
        code.dup();
        code.loadArgs();
        code.invokeConstructor(type, constructor());
        code.returnValue();
    }

    private void addInterfaceMethod() {
        Method erased = new Method(call.name, ((Type) call.bsmArgs[0]).getDescriptor());
        Handle target = (Handle) call.bsmArgs[1];
        Type[] actual = ((Type) call.bsmArgs[2]).getArgumentTypes();
        Type owner = Type.getObjectType(target.getOwner());
        List<Type> parameters = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
        Type result = Type.getReturnType(target.getDesc());

        GeneratorAdapter code = new GeneratorAdapter(Opcodes.ACC_PUBLIC, erased, null, null, node);
        int opcode = Opcodes.INVOKESTATIC;
        if (target.getTag() == Opcodes.H_NEWINVOKESPECIAL) {
            code.newInstance(owner);
            code.dup();
            opcode = Opcodes.INVOKESPECIAL;
            result = owner;
        } else if (target.getTag() != Opcodes.H_INVOKESTATIC) {
            opcode = target.isInterface() ? Opcodes.INVOKEINTERFACE : Opcodes.INVOKEVIRTUAL;
            parameters.add(0, owner);
        }
        for (int i = 0; i < captured.length; i++) {
            code.loadThis();
            code.getField(type, "arg" + i, captured[i]);
        }
        for (int i = 0; i < actual.length; i++) {
            code.loadArg(i);
            convert(erased.getArgumentTypes()[i], actual[i], code);
            convert(actual[i], parameters.get(captured.length + i), code);
        }
        code.visitMethodInsn(opcode, target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
        if (erased.getReturnType().getSort() != Type.VOID) {
            convert(result, erased.getReturnType(), code);
        }
        code.returnValue();
    }

    private Method constructor() {
        return new Method("<init>", Type.VOID_TYPE, captured);
    }

    private static void convert(Type from, Type to, GeneratorAdapter code) {
        if (from.equals(to)) {
            return;
        }
        if (isPrimitive(from) && isPrimitive(to)) {
            code.cast(from, to);
        } else if (isPrimitive(from)) {
            code.valueOf(from);
        } else if (isPrimitive(to)) {
            code.unbox(to);
        } else {
            code.checkCast(to);
        }
    }

    private static boolean isPrimitive(Type type) {
        return type.getSort() < Type.ARRAY;
    }
}
