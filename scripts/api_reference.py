"""The API reference, from the comments of the public protos."""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from google.protobuf.descriptor_pb2 import (
    DescriptorProto,
    EnumDescriptorProto,
    FieldDescriptorProto,
    FileDescriptorProto,
    FileDescriptorSet,
    MethodDescriptorProto,
    ServiceDescriptorProto,
)
from google.protobuf.message import Message

from okey101.v1.errors_pb2 import ErrorReason
from okey101.wire.errors import code_of

_PACKAGE = ".okey101.v1."
_ERRORS = "ErrorReason"
_INTRODUCTION = """# API reference

The package `okey101.v1`, from [`protos/`](../protos/okey101/v1). [Clients](clients.md) shows how the calls fit
together. A call's messages are named after it: `Play` takes a `PlayRequest` and gives a `PlayResponse`.
"""

_Type = DescriptorProto | EnumDescriptorProto


def page(protos: Path) -> str:
    return Reference(_compile(protos)).page()


def _compile(protos: Path) -> list[FileDescriptorProto]:
    sources = sorted(map(str, (protos / "okey101/v1").glob("*.proto")))
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "descriptors")
        protoc = [sys.executable, "-m", "grpc_tools.protoc", f"-I{protos}", "--include_source_info"]
        subprocess.run([*protoc, f"--descriptor_set_out={output}", *sources], check=True)
        return sorted(FileDescriptorSet.FromString(output.read_bytes()).file, key=lambda file: file.name)


class Reference:
    def __init__(self, files: list[FileDescriptorProto]) -> None:
        # Descriptors cannot be hashed. Each is kept beside its comment, so that its id stays its own.
        self._comments = {id(part): (part, text) for file in files for part, text in _comments(file)}
        self._services = [service for file in files for service in file.service]
        self._types = {name: it for file in files for name, it in _named("", [*file.message_type, *file.enum_type])}

    def page(self) -> str:
        methods = [method for service in self._services for method in service.method]
        fields = [field for it in self._types.values() for field in getattr(it, "field", ())]
        inline = {_short(name) for method in methods for name in (method.input_type, method.output_type)}
        inline -= {_short(field.type_name) for field in fields}
        blocks = [_INTRODUCTION.strip(), "\n".join(self._contents())]
        for service in self._services:
            blocks += [f"## {service.name}", self._comment(service)]
            for method in service.method:
                blocks += self._method(service, method)
        blocks.append("## Types")
        for name, it in sorted(self._types.items()):
            if name not in inline and name != _ERRORS and not _is_map(it):
                blocks += [f"### {name}", self._comment(it), self._members(it)]
        return "\n\n".join(filter(None, [*blocks, *self._errors()])) + "\n"

    def _contents(self) -> Iterator[str]:
        for service in self._services:
            calls = ", ".join(_link(it.name, f"{service.name}/{it.name}") for it in service.method)
            yield f"- **{_link(service.name, service.name)}**: {calls}"
        yield "- **[Types](#types)** and **[Errors](#errors)**"

    def _method(self, service: ServiceDescriptorProto, method: MethodDescriptorProto) -> Iterator[str]:
        yield f"### {service.name}/{method.name}"
        yield self._comment(method)
        answer = "Stream" if method.server_streaming else "Response"
        for role, name in (("Request", method.input_type), (answer, method.output_type)):
            message = self._types[_short(name)]
            members = self._members(message)
            yield f"**{role}.** {self._comment(message)}" + (f"\n{members}" if members else " No fields.")

    def _members(self, it: _Type) -> str:
        if isinstance(it, EnumDescriptorProto):
            return "\n".join(f"- `{value.name}`: {self._line(value)}" for value in it.value)
        lines, group = [], None
        for field in it.field:
            line = f"- `{field.name}` {self._type_of(field)}: {self._line(field)}"
            if field.HasField("oneof_index") and not field.proto3_optional:
                if group != field.oneof_index:
                    group, oneof = field.oneof_index, it.oneof_decl[field.oneof_index]
                    lines.append(f"- oneof `{oneof.name}`: {self._line(oneof)}")
                line = f"  {line}"
            lines.append(line)
        return "\n".join(lines)

    def _type_of(self, field: FieldDescriptorProto) -> str:
        name = _short(field.type_name)
        ours = self._types.get(name)
        if isinstance(ours, DescriptorProto) and _is_map(ours):
            return "map of {} to {}".format(*map(self._type_of, ours.field))
        if ours is not None:
            name = _link(name, "Errors" if name == _ERRORS else name)
        name = name or FieldDescriptorProto.Type.Name(field.type).removeprefix("TYPE_").lower()
        if field.label == field.LABEL_REPEATED:
            return f"repeated {name}"
        return f"optional {name}" if field.proto3_optional else name

    def _errors(self) -> Iterator[str]:
        reasons = self._types[_ERRORS]
        assert isinstance(reasons, EnumDescriptorProto)
        rows = ["| Reason | Number | Status code | Meaning |", "| --- | --- | --- | --- |"]
        for it in sorted(reasons.value, key=lambda it: it.number)[1:]:
            name, code = it.name.removeprefix("ERROR_REASON_"), code_of(ErrorReason.ValueType(it.number))
            rows.append(f"| `{name}` | {it.number} | {code.name} | " + self._line(it).replace("|", "\\|") + " |")
        yield from ("## Errors", self._comment(reasons), "\n".join(rows))

    def _comment(self, part: Message) -> str:
        text = self._comments.get(id(part), (part, ""))[1]
        return "\n".join(line.removeprefix(" ") for line in text.splitlines()).strip()

    def _line(self, part: Message) -> str:
        return " ".join(self._comment(part).split())


def _comments(file: FileDescriptorProto) -> Iterator[tuple[Message, str]]:
    """A comment's path alternates between a field of the descriptor and an index into it."""
    for location in file.source_code_info.location:
        if location.leading_comments and len(location.path) % 2 == 0:
            part: Message = file
            for number, index in zip(location.path[::2], location.path[1::2], strict=True):
                part = getattr(part, part.DESCRIPTOR.fields_by_number[number].name)[index]
            yield part, location.leading_comments


def _named(prefix: str, types: list[_Type]) -> Iterator[tuple[str, _Type]]:
    for it in types:
        yield prefix + it.name, it
        if isinstance(it, DescriptorProto):
            yield from _named(f"{prefix}{it.name}.", [*it.nested_type, *it.enum_type])


def _is_map(it: _Type) -> bool:
    return isinstance(it, DescriptorProto) and it.options.map_entry


def _short(type_name: str) -> str:
    return type_name.removeprefix(_PACKAGE).removeprefix(".google.protobuf.").lstrip(".")


def _link(text: str, heading: str) -> str:
    return f"[{text}](#{re.sub(r'[./]', '', heading).lower()})"
