package dev.tickwork.web.internal.glsl;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Expands macros, since the types within one depend on where it is used. One that is defined twice is left to the
 * compiler, which knows the definition that counts.
 */
final class Macros {
    private static final int MAX_NESTING = 32;
    private static final int MAX_TOKENS = 1 << 20;

    /** The parameters are null for a macro without brackets. */
    private record Macro(@Nullable List<String> parameters, List<Token> body) {}

    /** The first token of each macro that is left alone, from which to guess its type. */
    final Map<String, Token> unexpanded = new HashMap<>();

    private final Map<String, Macro> macros = new HashMap<>();
    private final Set<String> expanding = new HashSet<>();
    private int made;

    Macros(List<String> directives) {
        for (String directive : directives) {
            List<Token> tokens = new Lexer(directive).tokens;
            if (tokens.size() > 2 && tokens.get(0).is("define")) define(tokens.get(1).text, tokens);
        }
        unexpanded.keySet().forEach(macros::remove);
    }

    private void define(String name, List<Token> tokens) {
        int at = 2;
        int end = tokens.size() - 1;
        List<String> parameters = null;
        if (tokens.get(at).is("(") && tokens.get(at).gap.isEmpty()) {
            parameters = new ArrayList<>();
            while (at < end && !tokens.get(at++).is(")")) {
                if (tokens.get(at).isWord()) parameters.add(tokens.get(at).text);
            }
        }
        if (macros.put(name, new Macro(parameters, tokens.subList(at, end))) != null) {
            unexpanded.put(name, tokens.get(at));
        }
    }

    List<Token> expand(List<Token> tokens) {
        List<Token> out = new ArrayList<>();
        expand(tokens, out, 0);
        return out;
    }

    private void expand(List<Token> tokens, List<Token> out, int depth) {
        // The gaps within a macro's use go before the next token, so that every line keeps its number.
        StringBuilder gap = new StringBuilder();
        for (int at = 0; at < tokens.size(); at++) {
            Token token = tokens.get(at);
            if (depth > MAX_NESTING || ++made > MAX_TOKENS) throw new Untranslatable();
            gap.append(depth == 0 ? token.gap : " ");
            Macro macro = expanding.contains(token.text) ? null : macros.get(token.text);
            boolean called = at + 1 < tokens.size() && tokens.get(at + 1).is("(");
            if (macro == null || (macro.parameters() != null && !called)) {
                out.add(new Token(gap.toString(), token.text));
                gap.setLength(0);
                continue;
            }
            int first = out.size();
            int last = macro.parameters() == null ? at : closing(tokens, at + 1);
            List<Token> body = filled(macro, tokens.subList(at + 1, last + 1), depth);
            expanding.add(token.text);
            expand(body, out, depth + 1);
            expanding.remove(token.text);
            if (out.size() > first) {
                out.set(first, new Token(gap + " ", out.get(first).text));
                gap.setLength(0);
            }
            gap.append(' ');
            while (at < last) gap.append(tokens.get(++at).gap);
        }
    }

    private static int closing(List<Token> tokens, int opening) {
        for (int at = opening, open = 0; at < tokens.size(); at++) {
            open += tokens.get(at).is("(") ? 1 : tokens.get(at).is(")") ? -1 : 0;
            if (open == 0) return at;
        }
        throw new Untranslatable();
    }

    /** Returns a macro's body with its arguments in place. {@code call} runs from bracket to bracket. */
    private List<Token> filled(Macro macro, List<Token> call, int depth) {
        List<String> parameters = macro.parameters();
        if (parameters == null) return macro.body();
        List<List<Token>> arguments = new ArrayList<>();
        for (int start = 1, at = 1; at < call.size(); at++) {
            if (call.get(at).is("(")) {
                at = closing(call, at);
            } else if (call.get(at).is(",") || at == call.size() - 1) {
                List<Token> argument = new ArrayList<>();
                expand(call.subList(start, at), argument, depth + 1);
                arguments.add(argument);
                start = at + 1;
            }
        }
        if (arguments.size() != Math.max(1, parameters.size())) throw new Untranslatable();
        List<Token> body = new ArrayList<>();
        for (Token token : macro.body()) {
            int index = parameters.indexOf(token.text);
            body.addAll(index < 0 ? List.of(token) : arguments.get(index));
            if (body.size() > MAX_TOKENS) throw new Untranslatable();
        }
        return body;
    }
}
