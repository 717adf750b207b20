"""What kustomize renders, and how a cluster would read it."""

import base64
import functools
import subprocess

import yaml

from tests.support.paths import ROOT
from tests.support.programs import require

OVERLAYS = ("dev", "production")
COMPONENT = "app.kubernetes.io/component"


def render(overlay):
    """A new copy, which a test may spoil."""
    return Manifests(yaml.safe_load_all(_rendered(overlay)))


@functools.cache
def _rendered(overlay):
    command = [require("kubectl"), "kustomize", ROOT / "deploy" / "kubernetes" / overlay]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


class Manifests(list):
    def all(self, *kinds):
        return [it for it in self if it["kind"] in kinds]

    def one(self, kind, name):
        [found] = [it for it in self.all(kind) if it["metadata"]["name"] == name]
        return found

    @property
    def namespace(self):
        return self.all("Namespace")[0]["metadata"]["name"]

    @property
    def pods(self):
        """One of each workload, as its controller would make it."""
        return {it["metadata"]["name"]: _pod_of(it) for it in self.all("Deployment", "StatefulSet")}

    def pods_behind(self, service):
        selector = {"matchLabels": service["spec"]["selector"]}
        return [name for name, pod in self.pods.items() if selects(selector, pod["metadata"]["labels"])]

    def environment(self, name, pod_ip, secrets=None):
        """A pod's variables. `secrets` maps the names of Secrets that are not rendered to their contents."""
        secrets = dict(secrets or {})
        for secret in self.all("Secret"):
            secrets[secret["metadata"]["name"]] = {k: base64.b64decode(v).decode() for k, v in secret["data"].items()}
        container, variables = container_of(self.pods[name]), {}
        for source in container.get("envFrom", []):
            variables |= self.one("ConfigMap", source["configMapRef"]["name"])["data"]
        for variable in container.get("env", []):
            match variable.get("valueFrom"):
                case None:
                    variables[variable["name"]] = variable["value"]
                case {"fieldRef": {"fieldPath": "status.podIP"}}:
                    variables[variable["name"]] = pod_ip
                case {"secretKeyRef": {"name": secret, "key": key} as reference}:
                    if key in secrets[secret] or not reference.get("optional"):
                        variables[variable["name"]] = secrets[secret][key]
                case unknown:
                    raise AssertionError(f"cannot read {unknown}")
        return variables


def container_of(pod):
    [container] = pod["spec"]["containers"]
    return container


def selects(selector, labels):
    expressions = selector.get("matchExpressions", [])
    assert all(it["operator"] == "In" for it in expressions)
    return selector.get("matchLabels", {}).items() <= labels.items() and all(
        labels.get(it["key"]) in it["values"] for it in expressions
    )


def _pod_of(workload):
    template, metadata = workload["spec"]["template"], workload["metadata"]
    claims = [claim["metadata"]["name"] for claim in workload["spec"].get("volumeClaimTemplates", [])]
    volumes = [{"name": name, "persistentVolumeClaim": {"claimName": name}} for name in claims]
    return {
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": template["metadata"] | {"name": metadata["name"], "namespace": metadata["namespace"]},
        "spec": template["spec"] | {"volumes": template["spec"]["volumes"] + volumes},
    }
