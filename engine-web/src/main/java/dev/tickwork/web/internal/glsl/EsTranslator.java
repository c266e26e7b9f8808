package dev.tickwork.web.internal.glsl;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Rewrites a game's GLSL 3.30 as GLSL ES 3.00, with every line in its place. The two differ in what a game is likely to
 * use: ES turns no whole number into a float unasked, gives uniforms no starting values, starts globals only from
 * constants, and reserves a few more words.
 */
public final class EsTranslator {
    /** Goes before the name of a uniform that has a starting value. */
    public static final String INITIALISED = "twi_";
    /** The first number of such a uniform, for as long as the starting value should stand. */
    public static final float UNSET = -3e38f;

    private static final Set<String> QUALIFIERS =
            Set.of("const", "uniform", "in", "out", "inout", "highp", "mediump", "lowp");
    private static final Set<String> RESERVED_IN_ES =
            Set.of("sample", "patch", "resource", "coherent", "restrict", "readonly", "writeonly", "subroutine");

    private final Cursor in;
    private final Symbols symbols = new Symbols();
    private final Expressions expressions;
    private final Set<String> uniforms = new HashSet<>();
    /** The calls that give the globals their starting values. */
    private final List<String> starters = new ArrayList<>();

    private String resultType = Types.UNKNOWN;

    private EsTranslator(List<Token> tokens) {
        in = new Cursor(tokens);
        expressions = new Expressions(in, symbols);
    }

    /** Translates as far as the source makes sense, and leaves the rest as it is. */
    public static String translate(String source) {
        Lexer lexer = new Lexer(source);
        Macros macros = new Macros(lexer.directives);
        List<Token> tokens;
        try {
            tokens = macros.expand(lexer.tokens);
        } catch (Untranslatable e) {
            return source;
        }
        EsTranslator translator = new EsTranslator(tokens);
        macros.unexpanded.forEach((name, first) ->
                translator.symbols.declare(name, first.isNumber() ? Types.ofNumber(first.text) : Types.UNKNOWN, true));
        translator.readAll();
        return translator.write(tokens);
    }

    private void readAll() {
        try {
            while (!in.isAtEnd()) statement();
        } catch (Untranslatable e) {
            starters.clear(); // The compiler will stop at this fault, and has no use for them.
        }
    }

    private String write(List<Token> tokens) {
        StringBuilder out = new StringBuilder();
        for (Token token : tokens) {
            boolean renamed = (RESERVED_IN_ES.contains(token.text) && !uniforms.contains(token.text))
                    || (token.is("shade") && !starters.isEmpty());
            out.append(token.gap)
                    .append(renamed ? token.output.replace(token.text, "twr_" + token.text) : token.output);
        }
        if (!starters.isEmpty()) {
            out.append("\nvec4 shade(vec4 tw_color, vec2 tw_uv) { ").append(String.join(" ", starters));
            out.append(" return twr_shade(tw_color, tw_uv); }");
        }
        return out.toString();
    }

    private void statement() {
        in.enter();
        if (in.take("{")) {
            symbols.openScope();
            while (!in.take("}")) statement();
            symbols.closeScope();
        } else if (in.take("for")) {
            loop();
        } else if (in.take("if") || in.take("while") || in.take("switch")) {
            // What these govern is read as the next statement.
            in.expect("(");
            expressions.sequence();
            in.expect(")");
        } else if (in.take("return")) {
            if (!in.peek(0).is(";")) Expressions.convert(expressions.sequence(), resultType);
        } else if (in.take("case") || in.take("default")) {
            skipPast(":");
        } else if (in.take("precision")) {
            skipPast(";");
        } else if (startsDeclaration()) {
            declaration();
        } else if (!in.take(";") && !in.take("else") && !in.take("do")) {
            expressions.sequence();
            in.expect(";");
        }
        in.leave();
    }

    private void skipPast(String end) {
        while (!in.take(end)) in.next();
    }

    private void loop() {
        symbols.openScope();
        in.expect("(");
        statement();
        statement();
        if (!in.peek(0).is(")")) expressions.sequence();
        in.expect(")");
        // A body without braces may be an if, which is read as several statements.
        do {
            statement();
        } while (in.previous().is(")") || in.previous().is("else") || in.peek(0).is("else"));
        symbols.closeScope();
    }

    private boolean startsDeclaration() {
        String word = in.peek(0).text;
        return QUALIFIERS.contains(word)
                || word.equals("struct")
                || (symbols.isType(word) && !in.peek(1).is("("));
    }

    private List<String> qualifiers() {
        List<String> qualifiers = new ArrayList<>();
        while (QUALIFIERS.contains(in.peek(0).text)) qualifiers.add(in.next().text);
        return qualifiers;
    }

    private void declaration() {
        List<String> qualifiers = qualifiers();
        String type = expressions.withBrackets(in.take("struct") ? struct() : in.next().text);
        if (in.peek(1).is("(")) {
            function(type);
            return;
        }
        while (!in.previous().is(";") && !in.take(";")) variable(qualifiers, type);
    }

    private String struct() {
        String name = in.peek(0).is("{") ? "struct" + symbols.structs.size() : in.next().text;
        Map<String, String> fields = new LinkedHashMap<>();
        in.expect("{");
        while (!in.take("}")) {
            qualifiers();
            String type = expressions.withBrackets(in.next().text);
            do {
                fields.put(in.next().text, expressions.withBrackets(type));
            } while (in.take(","));
            in.expect(";");
        }
        symbols.structs.put(name, fields);
        return name;
    }

    private void function(String result) {
        String name = in.next().text;
        List<String> parameters = new ArrayList<>();
        symbols.openScope();
        in.expect("(");
        in.take("void");
        while (!in.take(")")) {
            qualifiers();
            String base = expressions.withBrackets(in.next().text);
            String parameter = in.peek(0).isWord() ? in.next().text : "";
            String type = expressions.withBrackets(base);
            symbols.declare(parameter, type, false);
            parameters.add(type);
            in.take(",");
        }
        symbols.declare(name, new Symbols.Signature(result, parameters));
        resultType = result;
        statement();
        symbols.closeScope();
    }

    /** Reads one variable of a declaration, with the comma or semicolon after it. */
    private void variable(List<String> qualifiers, String base) {
        Token name = in.next();
        String type = expressions.withBrackets(base);
        boolean uniform = qualifiers.contains("uniform");
        Token equals = in.take("=") ? in.previous() : null;
        expressions.readVariable = false;
        if (equals != null) Expressions.convert(expressions.single(), type);
        symbols.declare(name.text, type, qualifiers.contains("const"));
        if (uniform) uniforms.add(name.text);
        if (!in.take(",")) in.expect(";");
        boolean startsLate = uniform ? Types.isFloats(type) : expressions.readVariable && !qualifiers.contains("const");
        if (equals != null && symbols.isGlobal() && startsLate) {
            startInFunction(name, equals, type, uniform);
            Token end = in.previous();
            end.output = end.is(";") ? "; }" : "; } " + String.join(" ", qualifiers) + " " + base + " ";
        }
    }

    /** Ends a declaration before its value, which moves into a function. A uniform becomes a global that copies it. */
    private void startInFunction(Token name, Token equals, String type, boolean uniform) {
        String starter = "tw_start" + starters.size() + "()";
        starters.add(starter + ";");
        equals.output = "; void " + starter + " { " + name.text + " = ";
        if (uniform) {
            String given = INITIALISED + name.text;
            name.output = given + "; " + type + " " + name.text;
            equals.output += "float(" + given + ") > -1e38 ? " + given + " : ";
        }
    }
}
