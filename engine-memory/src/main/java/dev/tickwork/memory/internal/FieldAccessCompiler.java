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

    private static final String LOOP_ARGUMENTS = "([" + OBJECT + "[II[" + OBJECT + "IIIII)";

    // The locals of the loops, beside the arrays and places that they share with the methods for one object.
    private static final int FROM = 6, TO = 7, CURRENT = 10;

    /** A jump reaches only so far. A class with more fields keeps the loops that it inherits. */
    private static final int MAX_LOOPED_FIELDS = 200;

    // Tags, flags and opcodes from chapters 4 and 6 of the JVM specification.
    private static final int UTF8 = 1, INTEGER = 3, CLASS = 7, FIELD = 9, METHOD = 10, NAME_AND_TYPE = 12;
    private static final int PUBLIC = 0x01, STATIC = 0x08, FINAL = 0x10, SUPER = 0x20, JAVA_17 = 61;
    private static final int ICONST_0 = 3, SIPUSH = 17, LDC_W = 19, ILOAD = 21, ALOAD = 25, IALOAD = 46, AALOAD = 50;
    private static final int DUP = 89,
            IADD = 96,
            IOR = 128,
            IRETURN = 172,
            RETURN = 177,
            GETSTATIC = 178,
            PUTSTATIC = 179;
    private static final int INVOKESPECIAL = 183, INVOKESTATIC = 184;
    private static final int ASTORE = 58, IINC = 132, IFNE = 154, IF_ICMPGE = 162, GOTO = 167, WIDE = 196;
    private static final int SAME_FRAME = 0, SAME_FRAME_EXTENDED = 251;
    private static final int MAX_STACK = 8, MAX_LOCALS = 11;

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
        method(body, PUBLIC, "save", ARGUMENTS + "I", save(places, 1).u1(IRETURN));
        List<Place> loaded = writable ? places : List.of();
        method(body, PUBLIC, "load", ARGUMENTS + "V", load(loaded, 1).u1(RETURN));
        if (looped) {
            loop(body, "saveAll", true, places, save(places, CURRENT));
            loop(body, "loadAll", false, places, load(loaded, CURRENT));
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

    private Output save(List<Place> places, int object) {
        Output code = new Output().u1(ICONST_0);
        for (int i = 0; i < places.size(); i++) {
            Place place = places.get(i);
            code.u1(GETSTATIC).u2(handle(2 * i));
            if (place.primitive == null) {
                call(code, object, place, "save", "(" + HANDLE + OBJECT + "[" + OBJECT + "I)I");
                code.u1(IOR);
            } else {
                call(code, object, place, "save", "(" + HANDLE + OBJECT + "[II)V");
            }
        }
        return code;
    }

    private Output load(List<Place> places, int object) {
        Output code = new Output();
        for (int i = 0; i < places.size(); i++) {
            Place place = places.get(i);
            if (place.primitive == null) {
                code.u1(GETSTATIC).u2(handle(2 * i)).u1(GETSTATIC).u2(handle(2 * i + 1));
                call(code, object, place, "load", "(" + HANDLE + HANDLE + OBJECT + "[" + OBJECT + "I)V");
            } else {
                code.u1(GETSTATIC).u2(handle(2 * i + 1)).u1(ALOAD).u1(object);
                int cells = place.primitive.cells();
                for (int cell = 0; cell < cells; cell++) pushCell(code, place.offset + cell);
                invoke(
                        code,
                        place,
                        "load",
                        cells == 1 ? "(" + HANDLE + OBJECT + "I)V" : "(" + HANDLE + OBJECT + "II)V");
            }
        }
        return code;
    }

    /**
     * Writes a method that runs the code for each object. In a loop of the class's own, the JIT needs no call for each.
     * If it {@code stops}, the code leaves an int, and the loop ends at the first that is not zero.
     */
    private void loop(Output body, String name, boolean stops, List<Place> places, Output each) {
        int cells = 0;
        int refs = 0;
        for (Place place : places) {
            if (place.primitive == null) refs++;
            else cells += place.primitive.cells();
        }
        Output advance = new Output();
        advance.u1(WIDE).u1(IINC).u2(3).u2(cells).u1(WIDE).u1(IINC).u2(5).u2(refs);
        advance.u1(IINC).u1(FROM).u1(1);
        int jump = 3;
        Output turn = new Output()
                .u1(ALOAD)
                .u1(1)
                .u1(ILOAD)
                .u1(FROM)
                .u1(AALOAD)
                .u1(ASTORE)
                .u1(CURRENT);
        turn.append(each);
        if (stops) turn.u1(IFNE).u2(jump + advance.size() + jump);
        turn.append(advance);
        Output code = new Output().u1(ILOAD).u1(FROM).u1(ILOAD).u1(TO);
        code.u1(IF_ICMPGE).u2(jump + turn.size() + jump).append(turn);
        int back = -code.size();
        code.u1(GOTO).u2(back);
        Output frames =
                new Output().u2(2).u1(SAME_FRAME).u1(SAME_FRAME_EXTENDED).u2(code.size() - 1);
        if (stops) code.u1(ILOAD).u1(FROM).u1(IRETURN);
        else code.u1(RETURN);
        Output attributes = new Output().u2(1).u2(text("StackMapTable")).u4(frames.size());
        method(body, PUBLIC, name, LOOP_ARGUMENTS.concat(stops ? "I" : "V"), code, attributes.append(frames));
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
