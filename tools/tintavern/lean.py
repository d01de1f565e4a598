"""Makes source smaller without moving a line, so that tracebacks still match the checkout."""

import ast
import functools
import io
import re
import tokenize

Edit = tuple[ast.stmt | ast.expr | ast.arg, str]  # a node, and the text to put in its place
_RUN_TOGETHER = re.compile(r"""[\w"'][\w"']|\d\.""")


@functools.cache
def lean(source: bytes) -> bytes:
    """Without comments, docstrings, types or needless spaces, and indented by tabs."""
    source = without_prose(source.decode()).encode()
    edits: list[Edit] = []
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.arg):
            edits.append((node, node.arg))
        elif isinstance(node, ast.FunctionDef) and node.returns:
            edits.append((node.returns, "0"))
        elif isinstance(node, ast.AnnAssign):
            edits.append((node.annotation, "()"))
    source = edited(source, edits).replace(b") -> 0:", b"):").replace(b": () = ", b" = ")
    source = edited(source, [(node, "") for node in ast.parse(source).body if is_typing(node)])
    return _without_spaces(source.decode()).encode()


def _without_spaces(source: str) -> str:
    """A space stays only where two words or two strings would otherwise run together."""
    lines = source.split("\n")
    gaps: list[tuple[int, int, int, str]] = []  # a row, two columns, and what goes between them
    last, end, in_f_string = "", (0, 0), 0
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        kind, (row, column) = tokenize.tok_name[token.type], token.start
        if kind == "NEWLINE":
            last = ""
        elif token.string.strip() or in_f_string:
            if not last:
                gaps.append((row, 0, column, "\t" * (column // 4)))
            elif row > end[0]:
                gaps.append((row, 0, column, ""))
            elif not in_f_string and not _RUN_TOGETHER.match(last[-1] + token.string[0]):
                gaps.append((row, end[1], column, ""))
            last, end = token.string if kind != "COMMENT" else last, token.end
            in_f_string += (kind == "FSTRING_START") - (kind == "FSTRING_END")  # from Python 3.12
    for row, start, stop, text in reversed(gaps):
        lines[row - 1] = lines[row - 1][:start] + text + lines[row - 1][stop:]
    return "\n".join(lines)


def without_prose(source: str) -> str:
    """Blank the docstrings and comments, but keep the licence header and the line numbers."""
    lines = source.split("\n")
    header = next((n for n, line in enumerate(lines) if line and line[0] != "#"), len(lines))
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        row, column = token.start
        if token.type == tokenize.COMMENT and row > header:
            lines[row - 1] = lines[row - 1][:column].rstrip()
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Expr(ast.Constant(str()), lineno=first, end_lineno=int(last)):
                indent = lines[first - 1][: node.col_offset]
                if not indent.strip():  # an empty string stays, as it may be a whole body
                    lines[first - 1 : last] = [indent + '""'] + [""] * (last - first)
    return "\n".join(lines)


def is_typing(node: ast.AST) -> bool:
    match node:
        case ast.If(ast.Name("TYPE_CHECKING"), orelse=[]):
            return True
        case ast.Assign([ast.Name("TYPE_CHECKING")]):
            return True
        case ast.ImportFrom("engine.annotations" | "boards.annotations" | "handheld.annotations"):
            return True
    return False


def edited(source: bytes, edits: list[Edit]) -> bytes:
    """Make the edits from the last to the first, leaving every other line where it was."""
    lines = source.split(b"\n")
    for node, text in sorted(edits, key=lambda edit: (-edit[0].lineno, -edit[0].col_offset)):
        first, last = node.lineno - 1, (node.end_lineno or node.lineno) - 1
        line = lines[first][: node.col_offset] + text.encode() + lines[last][node.end_col_offset :]
        lines[first : last + 1] = [line] + [b""] * (last - first)
    return b"\n".join(lines)
