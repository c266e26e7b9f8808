package dev.tickwork.memory.internal;

import dev.tickwork.memory.StateException;
import dev.tickwork.memory.spi.FieldAccess;
import java.io.ByteArrayOutputStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes a hidden subclass of {@link HandleAccess} for a list of fields. Its only branches are two plain loops, so
 * it needs no bytecode library. Composing method handles instead would define a class for each step.
 */
final class FieldAccessCompiler {
    private static final String BASE = "dev/tickwork/memory/internal/HandleAccess";
    private static final String SELF = BASE + "$Compiled";
    private static final String HANDLE = "Ljava/lang/invoke/MethodHandle;";
    private static final String LOOKUP = "Ljava/lang/invoke/MethodHandles$Lookup;";
    private static final String OBJECT = "Ljava/lang/Object;";
    private static final String ARGUMENTS = "(" + OBJECT + "[II[" + OBJECT + "I)";

    private static final String LOOP_ARGUMENTS = "([" + OBJECT + "[II[" + OBJECT + "IIIII)I";

    // The locals of the loops, beside the arrays and places that they share with the methods for one object.
    private static final int CELL_AT = 3,
            REF_AT = 5,
            FROM = 6,
            TO = 7,
            DIFFERING = 10,
            INDEX = 11,
            END = 12,
            CURRENT = 13;

    /** A jump reaches only so far. A class with more fields keeps the loops that it inherits. */
    private static final int MAX_LOOPED_FIELDS = 200;

    // Tags, flags and opcodes from chapters 4 and 6 of the JVM specification.
    private static final int UTF8 = 1, INTEGER = 3, CLASS = 7, FIELD = 9, METHOD = 10, NAME_AND_TYPE = 12;
    private static final int PUBLIC = 0x01, STATIC = 0x08, FINAL = 0x10, SUPER = 0x20, JAVA_17 = 61;
    private static final int ICONST_0 = 3, SIPUSH = 17, LDC_W = 19, ILOAD = 21, ALOAD = 25, IALOAD = 46, AALOAD = 50;
    private static final int ISTORE = 54,
            ASTORE = 58,
            DUP = 89,
            IADD = 96,
            ISUB = 100,
            IMUL = 104,
            ISHL = 120,
            IOR = 128,
            IINC = 132;
    private static final int IF_ICMPGE = 162, GOTO = 167, IRETURN = 172, RETURN = 177, GETSTATIC = 178, PUTSTATIC = 179;
    private static final int INVOKESPECIAL = 183, INVOKESTATIC = 184, WIDE = 196;
    private static final int SAME_FRAME_EXTENDED = 251, APPEND_THREE_FRAME = 254, INT_LOCAL = 1;
    private static final int MAX_STACK = 8, MAX_LOCALS = 14;

    private final Output constants = new Output();
    private final Map<String, Integer> texts = new HashMap<>();
    private final Map<String, Integer> types = new HashMap<>();
    private int constantCount = 1;

    /** What loading writes into the primitive fields, or null to write the cells that it is given. */
    private final int @Nullable [] fixedCells;

    private FieldAccessCompiler(int @Nullable [] fixedCells) {
        this.fixedCells = fixedCells;
    }

    /** Compiles access to the fields. Unless {@code writable}, as for a record, loading does nothing. */
    static FieldAccess compile(List<Field> fields, boolean writable) {
        return new FieldAccessCompiler(null).define(placesOf(fields), writable);
    }

    /**
     * Compiles access that always loads these cells. As they are constants, the JIT drops the store to any field that
     * the caller goes on to set.
     */
    static FieldAccess compileReset(List<Field> fields, int[] cells) {
        return new FieldAccessCompiler(cells).define(placesOf(fields), true);
    }

    /** A field, and where its value lies among the cells or the references. */
    private record Place(Field field, @Nullable Primitive primitive, int offset) {
        char code() {
            return primitive == null ? Primitive.REFERENCE : primitive.code;
        }
    }

    private static List<Place> placesOf(List<Field> fields) {
        List<Place> places = new ArrayList<>();
        int cells = 0;
        int refs = 0;
        for (Field field : fields) {
            Primitive primitive = field.getType().isPrimitive() ? Primitive.of(field.getType()) : null;
            places.add(new Place(field, primitive, primitive == null ? refs++ : cells));
            if (primitive != null) cells += primitive.cells();
        }
        return places;
    }

    private FieldAccess define(List<Place> places, boolean writable) {
        try {
            MethodHandles.Lookup lookup = MethodHandles.lookup();
            MethodHandle[] handles = new MethodHandle[2 * places.size()];
            for (int i = 0; i < places.size(); i++) {
                Field field = places.get(i).field;
                MethodHandle getter = lookup.unreflectGetter(field);
                MethodHandle setter = writable ? setterOf(field) : getter;
                handles[2 * i] = getter.asType(getter.type().erase());
                handles[2 * i + 1] = setter.asType(setter.type().erase());
            }
            byte[] classFile = classFile(places, writable);
            Class<?> compiled = lookup.defineHiddenClassWithClassData(classFile, handles, true)
                    .lookupClass();
            return (FieldAccess) compiled.getDeclaredConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Fields that were opened cannot be reached", e);
        }
    }

    /** A JVM may refuse to set a final field, even one that is open (JEP 500). */
    static MethodHandle setterOf(Field field) {
        try {
            return MethodHandles.lookup().unreflectSetter(field);
        } catch (IllegalAccessException e) {
            throw new StateException(
                    field.getDeclaringClass().getName() + "." + field.getName(),
                    "is final, and this JVM does not let a snapshot set it",
                    "Start Java with --enable-final-field-mutation=ALL-UNNAMED, or =dev.tickwork.memory on the module path",
                    e);
        }
    }

    private byte[] classFile(List<Place> places, boolean writable) {
        Output body = new Output();
        body.u2(FINAL | SUPER).u2(type(SELF)).u2(type(BASE)).u2(0);
        int handles = 2 * places.size();
        body.u2(handles);
        for (int i = 0; i < handles; i++) {
            body.u2(STATIC | FINAL).u2(text(handleName(i))).u2(text(HANDLE)).u2(0);
        }
        boolean looped = places.size() <= MAX_LOOPED_FIELDS && fixedCells == null;
        body.u2(looped ? 6 : 4);
        method(body, STATIC, "<clinit>", "()V", initialiser(handles));
        Output constructor = new Output().u1(ALOAD).u1(0).u1(INVOKESPECIAL);
        method(
                body,
                0,
                "<init>",
                "()V",
                constructor.u2(member(METHOD, BASE, "<init>", "()V")).u1(RETURN));
        Output save = saveCells(places, 1).append(passRefs(places, 1, "save"));
        method(body, PUBLIC, "save", ARGUMENTS + "I", save.u1(IRETURN));
        List<Place> loaded = writable ? places : List.of();
        Output load = loadCells(loaded, 1).append(loadRefs(loaded));
        method(body, PUBLIC, "load", ARGUMENTS + "V", load.u1(RETURN));
        if (looped) {
            loops(body, "saveAll", places, saveCells(places, CURRENT));
            loops(body, "loadAll", places, loadCells(loaded, CURRENT));
        }
        body.u2(0);
        Output file = new Output().u4(0xCAFEBABE).u2(0).u2(JAVA_17).u2(constantCount);
        return file.append(constants).append(body).toByteArray();
    }

    private Output initialiser(int handles) {
        Output code = new Output();
        code.u1(INVOKESTATIC).u2(member(METHOD, "java/lang/invoke/MethodHandles", "lookup", "()" + LOOKUP));
        code.u1(INVOKESTATIC).u2(member(METHOD, BASE, "handles", "(" + LOOKUP + ")[" + HANDLE));
        for (int i = 0; i < handles; i++) {
            code.u1(DUP).u1(SIPUSH).u2(i).u1(AALOAD).u1(PUTSTATIC).u2(handle(i));
        }
        return code.u1(RETURN);
    }

    private Output saveCells(List<Place> places, int object) {
        Output code = new Output();
        for (int i = 0; i < places.size(); i++) {
            if (places.get(i).primitive == null) continue;
            code.u1(GETSTATIC).u2(handle(2 * i));
            call(code, object, places.get(i), "save", "(" + HANDLE + OBJECT + "[II)V");
        }
        return code;
    }

    /** Calls a helper for each reference, and leaves their results joined into one int. */
    private Output passRefs(List<Place> places, int object, String verb) {
        Output code = new Output().u1(ICONST_0);
        for (int i = 0; i < places.size(); i++) {
            if (places.get(i).primitive != null) continue;
            code.u1(GETSTATIC).u2(handle(2 * i));
            call(code, object, places.get(i), verb, "(" + HANDLE + OBJECT + "[" + OBJECT + "I)I");
            code.u1(IOR);
        }
        return code;
    }

    private Output loadCells(List<Place> places, int object) {
        Output code = new Output();
        for (int i = 0; i < places.size(); i++) {
            Place place = places.get(i);
            if (place.primitive == null) continue;
            code.u1(GETSTATIC).u2(handle(2 * i + 1)).u1(ALOAD).u1(object);
            int cells = place.primitive.cells();
            for (int cell = 0; cell < cells; cell++) pushCell(code, place.offset + cell);
            invoke(code, place, "load", cells == 1 ? "(" + HANDLE + OBJECT + "I)V" : "(" + HANDLE + OBJECT + "II)V");
        }
        return code;
    }

    private Output loadRefs(List<Place> places) {
        Output code = new Output();
        for (int i = 0; i < places.size(); i++) {
            if (places.get(i).primitive != null) continue;
            code.u1(GETSTATIC).u2(handle(2 * i)).u1(GETSTATIC).u2(handle(2 * i + 1));
            call(code, 1, places.get(i), "load", "(" + HANDLE + HANDLE + OBJECT + "[" + OBJECT + "I)V");
        }
        return code;
    }

    /**
     * Writes a method that compares the references of many objects, and then moves their cells. The first loop is so
     * short that the processor waits for many objects at once. It stores no reference, as a write barrier, even one that
     * is never reached, would cost it its registers.
     */
    private void loops(Output body, String name, List<Place> places, Output moveCells) {
        int cells = 0;
        int refs = 0;
        for (Place place : places) {
            if (place.primitive == null) refs++;
            else cells += place.primitive.cells();
        }
        Output compare =
                passRefs(places, CURRENT, "compare").u1(ILOAD).u1(INDEX).u1(ISHL);
        compare.u1(ILOAD).u1(DIFFERING).u1(IOR).u1(ISTORE).u1(DIFFERING);
        Output code = new Output().u1(ICONST_0).u1(ISTORE).u1(DIFFERING);
        Output frames = new Output().u2(4);
        int top = loop(code, REF_AT, refs, compare);
        int end = code.size();
        frames.u1(APPEND_THREE_FRAME).u2(top).u1(INT_LOCAL).u1(INT_LOCAL).u1(INT_LOCAL);
        frames.u1(SAME_FRAME_EXTENDED).u2(end - top - 1);
        top = loop(code, CELL_AT, cells, moveCells);
        frames.u1(SAME_FRAME_EXTENDED).u2(top - end - 1);
        frames.u1(SAME_FRAME_EXTENDED).u2(code.size() - top - 1);
        code.u1(ILOAD).u1(DIFFERING).u1(IRETURN);
        Output attributes = new Output().u2(1).u2(text("StackMapTable")).u4(frames.size());
        method(body, PUBLIC, name, LOOP_ARGUMENTS, code, attributes.append(frames));
    }

    /**
     * Appends a loop over the objects, and returns where it jumps back to. It counts by the place in the cells or the
     * references, since only then does the JIT check their bounds once and not for each field.
     */
    private static int loop(Output code, int at, int stride, Output each) {
        code.u1(ILOAD).u1(TO).u1(ILOAD).u1(FROM).u1(DUP).u1(ISTORE).u1(INDEX).u1(ISUB);
        code.u1(SIPUSH).u2(stride).u1(IMUL).u1(ILOAD).u1(at).u1(IADD).u1(ISTORE).u1(END);
        Output turn = new Output().u1(ALOAD).u1(1).u1(ILOAD).u1(INDEX).u1(AALOAD);
        turn.u1(ASTORE).u1(CURRENT).append(each);
        turn.u1(IINC).u1(INDEX).u1(1).u1(WIDE).u1(IINC).u2(at).u2(stride);
        int top = code.size();
        int jump = 3;
        code.u1(ILOAD).u1(at).u1(ILOAD).u1(END).u1(IF_ICMPGE).u2(jump + turn.size() + jump);
        int back = top - code.append(turn).size();
        code.u1(GOTO).u2(back);
        return top;
    }

    /** Pushes the object, the slot's array and its place in that array, and calls the helper for its type. */
    private void call(Output code, int object, Place place, String verb, String descriptor) {
        int array = place.primitive == null ? 4 : 2;
        code.u1(ALOAD).u1(object).u1(ALOAD).u1(array).u1(ILOAD).u1(array + 1);
        code.u1(SIPUSH).u2(place.offset).u1(IADD);
        invoke(code, place, verb, descriptor);
    }

    private void pushCell(Output code, int offset) {
        if (fixedCells == null) {
            code.u1(ALOAD).u1(2).u1(ILOAD).u1(3).u1(SIPUSH).u2(offset).u1(IADD).u1(IALOAD);
        } else {
            constants.u1(INTEGER).u4(fixedCells[offset]);
            code.u1(LDC_W).u2(constantCount++);
        }
    }

    private void invoke(Output code, Place place, String verb, String descriptor) {
        code.u1(INVOKESTATIC).u2(member(METHOD, BASE, verb.concat(String.valueOf(place.code())), descriptor));
    }

    private void method(Output body, int flags, String name, String descriptor, Output code) {
        method(body, flags, name, descriptor, code, new Output().u2(0));
    }

    private void method(Output body, int flags, String name, String descriptor, Output code, Output attributes) {
        Output attribute = new Output().u2(MAX_STACK).u2(MAX_LOCALS).u4(code.size());
        attribute.append(code).u2(0).append(attributes);
        body.u2(flags).u2(text(name)).u2(text(descriptor)).u2(1);
        body.u2(text("Code")).u4(attribute.size()).append(attribute);
    }

    private static String handleName(int index) {
        return "h".concat(Integer.toString(index));
    }

    private int handle(int index) {
        return member(FIELD, SELF, handleName(index), HANDLE);
    }

    private int member(int tag, String owner, String name, String descriptor) {
        int ownerIndex = type(owner);
        int nameIndex = text(name);
        int descriptorIndex = text(descriptor);
        constants.u1(NAME_AND_TYPE).u2(nameIndex).u2(descriptorIndex);
        constants.u1(tag).u2(ownerIndex).u2(constantCount++);
        return constantCount++;
    }

    /** A hidden class cannot be found by name, so it must refer to itself through one and the same constant. */
    private int type(String name) {
        Integer known = types.get(name);
        if (known != null) return known;
        int nameIndex = text(name);
        constants.u1(CLASS).u2(nameIndex);
        types.put(name, constantCount);
        return constantCount++;
    }

    private int text(String ascii) {
        Integer known = texts.get(ascii);
        if (known != null) return known;
        constants.u1(UTF8).u2(ascii.length()).writeBytes(ascii.getBytes(StandardCharsets.US_ASCII));
        texts.put(ascii, constantCount);
        return constantCount++;
    }

    private static final class Output extends ByteArrayOutputStream {
        Output u1(int value) {
            write(value);
            return this;
        }

        Output u2(int value) {
            return u1(value >> 8).u1(value);
        }

        Output u4(int value) {
            return u2(value >> 16).u2(value);
        }

        Output append(Output other) {
            write(other.buf, 0, other.count);
            return this;
        }
    }
}
