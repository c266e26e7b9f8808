package dev.tickwork.web.internal.glsl;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Reads expressions, works out their types, and spells out each conversion of whole numbers to floats. */
final class Expressions {
    /** The binary operators, from the loosest to the tightest. */
    private static final List<String> LEVELS = List.of(
            " || ", " ^^ ", " && ", " | ", " ^ ", " & ", " == != ", " < > <= >= ", " << >> ", " + - ", " * / % ");

    private static final String GIVES_BOOL = " || ^^ && == != < > <= >= ";
    private static final String ASSIGNMENTS = " = += -= *= /= %= <<= >>= &= |= ^= ";
    private static final String PREFIXES = " + - ! ~ ++ -- ";

    // The built-in functions, by what they take and give.
    private static final String TAKE_FLOATS =
            " radians degrees sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh"
                    + " pow exp log exp2 log2 sqrt inversesqrt floor trunc round roundEven ceil fract mod modf mix step smoothstep"
                    + " length distance dot cross normalize faceforward reflect refract dFdx dFdy fwidth matrixCompMult transpose"
                    + " inverse determinant ";
    private static final String TAKE_EITHER = " abs sign min max clamp ";
    private static final String COMPARE = " lessThan lessThanEqual greaterThan greaterThanEqual equal notEqual ";
    private static final String GIVE_A_FLOAT = " length distance dot determinant ";

    record Value(String type, Token first, Token last) {}

    /** Whether anything was read whose value is unknown until the shader runs, since this was last cleared. */
    boolean readVariable;

    private final Cursor in;
    private final Symbols symbols;

    Expressions(Cursor in, Symbols symbols) {
        this.in = in;
        this.symbols = symbols;
    }

    private static boolean isAmong(String word, String words) {
        return !word.isEmpty() && words.contains(" " + word + " ");
    }

    /** Makes floats of a value's whole numbers, if the type that it meets is made of floats. */
    static Value convert(Value value, String met) {
        if (!Types.isWhole(value.type()) || !Types.isFloats(met)) return value;
        String type = Types.of("float", Types.sizeOf(value.type()));
        value.first().output = " " + type + "(" + value.first().output;
        value.last().output += ")";
        return new Value(type, value.first(), value.last());
    }

    /** Reads values with commas between them. */
    Value sequence() {
        Token first = in.peek(0);
        Value value = single();
        while (in.take(",")) value = single();
        return since(first, value.type());
    }

    Value single() {
        in.enter();
        Value value = binary(0);
        if (in.take("?")) {
            Value yes = sequence();
            in.expect(":");
            Value no = convert(single(), yes.type());
            value = since(value.first(), convert(yes, no.type()).type());
        } else if (isAmong(in.peek(0).text, ASSIGNMENTS)) {
            in.next();
            convert(single(), value.type());
            value = since(value.first(), value.type());
        }
        in.leave();
        return value;
    }

    private Value since(Token first, String type) {
        return new Value(type, first, in.previous());
    }

    private Value binary(int loosest) {
        Value left = unary();
        for (int level; (level = levelOf(in.peek(0).text)) >= loosest; ) {
            String operator = in.next().text;
            Value right = convert(binary(level + 1), left.type());
            String type = Types.ofArithmetic(convert(left, right.type()).type(), right.type());
            left = since(left.first(), isAmong(operator, GIVES_BOOL) ? "bool" : type);
        }
        return left;
    }

    private static int levelOf(String operator) {
        int level = LEVELS.size() - 1;
        while (level >= 0 && !isAmong(operator, LEVELS.get(level))) level--;
        return level;
    }

    private Value unary() {
        Token first = in.peek(0);
        while (isAmong(in.peek(0).text, PREFIXES)) in.next();
        String type = primary();
        while (true) {
            if (in.take("[")) {
                sequence();
                in.expect("]");
                type = Types.elementOf(type);
            } else if (in.take(".")) {
                type = member(type, in.next().text);
            } else if (!in.take("++") && !in.take("--")) {
                return since(first, type);
            }
        }
    }

    private String member(String owner, String name) {
        if (in.take("(")) {
            in.expect(")");
            return "int"; // An array's length is the only method.
        }
        Map<String, String> fields = symbols.structs.get(owner);
        return fields != null
                ? fields.getOrDefault(name, Types.UNKNOWN)
                : Types.of(Types.scalarOf(owner), name.length());
    }

    private String primary() {
        Token token = in.next();
        if (token.is("(")) {
            String type = sequence().type();
            in.expect(")");
            return type;
        }
        if (token.isNumber()) return Types.ofNumber(token.text);
        if (!token.isWord()) throw new Untranslatable();
        if (symbols.isType(token.text)) return construct(withBrackets(token.text));
        if (in.peek(0).is("(")) return call(token.text, arguments());
        Symbols.Variable variable = symbols.variable(token.text);
        readVariable |= !variable.isConstant();
        return variable.type();
    }

    /** Returns an array of a type if brackets come next, and otherwise the type. */
    String withBrackets(String type) {
        if (!in.take("[")) return type;
        if (!in.peek(0).is("]")) sequence();
        in.expect("]");
        return type + Types.ARRAY;
    }

    private List<Value> arguments() {
        List<Value> arguments = new ArrayList<>();
        in.expect("(");
        while (!in.take(")")) {
            arguments.add(single());
            in.take(",");
        }
        return arguments;
    }

    /** A vector's or a matrix's constructor converts for itself, but an array's or a struct's does not. */
    private String construct(String type) {
        List<Value> arguments = arguments();
        Map<String, String> fields = symbols.structs.get(type);
        if (fields != null) {
            convertEach(arguments, new ArrayList<>(fields.values()));
        } else if (type.endsWith(Types.ARRAY)) {
            arguments.forEach(argument -> convert(argument, Types.elementOf(type)));
        }
        return type;
    }

    private static void convertEach(List<Value> values, List<String> types) {
        for (int i = 0; i < Math.min(values.size(), types.size()); i++) convert(values.get(i), types.get(i));
    }

    private String call(String name, List<Value> arguments) {
        Symbols.Signature declared =
                symbols.function(name, arguments.stream().map(Value::type).toList());
        if (declared != null) {
            readVariable = true;
            convertEach(arguments, declared.parameters());
            return declared.result();
        }
        if (arguments.isEmpty()) return Types.UNKNOWN;
        boolean compares = isAmong(name, COMPARE);
        boolean either = compares || isAmong(name, TAKE_EITHER);
        if (!either && !isAmong(name, TAKE_FLOATS)) return reinterpreted(name, arguments.get(0));
        if (!either || arguments.stream().anyMatch(argument -> Types.isFloats(argument.type()))) {
            arguments.replaceAll(argument -> convert(argument, "float"));
        }
        String type =
                arguments.get(name.endsWith("step") ? arguments.size() - 1 : 0).type();
        return compares ? Types.of("bool", Types.sizeOf(type)) : isAmong(name, GIVE_A_FLOAT) ? "float" : type;
    }

    private static String reinterpreted(String function, Value argument) {
        String scalar = switch (function) {
            case "floatBitsToInt" -> "int";
            case "floatBitsToUint" -> "uint";
            case "intBitsToFloat", "uintBitsToFloat" -> "float";
            default -> Types.UNKNOWN;
        };
        return Types.of(scalar, Types.sizeOf(argument.type()));
    }
}
