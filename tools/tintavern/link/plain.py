"""Takes out of a module's tree what a board ignores: types, docstrings and `const`."""

import ast

from tintavern.lean import is_typing


def plain(tree: ast.Module) -> ast.Module:
    _Plain().visit(tree)
    return tree


class _Plain(ast.NodeTransformer):
    def visit_If(self, node: ast.If) -> ast.AST:
        return ast.copy_location(ast.Pass(), node) if is_typing(node) else self.generic_visit(node)

    visit_Assign = visit_If  # type: ignore[assignment]

    def visit_Try(self, node: ast.Try) -> ast.AST:
        match node:
            case ast.Try([ast.ImportFrom("typing") | ast.Import([ast.alias("typing")]), *_]):
                if all(isinstance(one, ast.Pass) for each in node.handlers for one in each.body):
                    return ast.copy_location(ast.Pass(), node)  # a board has no `typing`
        return self.generic_visit(node)

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        if isinstance(node.value, ast.Constant):
            return ast.copy_location(ast.Pass(), node)
        return self.generic_visit(node)

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST:
        ignored = node.module == "__future__" or is_typing(node)
        return ast.copy_location(ast.Pass(), node) if ignored else node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        made = ast.Assign([node.target], node.value) if node.value else ast.Pass()
        return self.generic_visit(ast.copy_location(made, node))

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        match node:
            case ast.Call(ast.Name("const"), [value], []):
                return value
        return node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """A board makes an f-string a call to `format`, and so that is what it is written as."""
        values: list[ast.expr] = []

        def template(text: ast.expr | None) -> str:
            match text:
                case ast.JoinedStr(pieces):
                    return "".join(map(template, pieces))
                case ast.Constant(str(letters)):
                    return letters.replace("{", "{{").replace("}", "}}")
                case ast.FormattedValue(value, conversion, spec):
                    values.append(self.visit(value))
                    converted = f"!{chr(conversion)}" if conversion >= 0 else ""
                    return "{" + converted + ":" * bool(spec) + template(spec) + "}"
            return ""

        method = ast.Attribute(ast.Constant(template(node)), "format", ast.Load())
        return ast.fix_missing_locations(ast.copy_location(ast.Call(method, values, []), node))
