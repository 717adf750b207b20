"""Reads a host's metrics as Prometheus does."""

import httpx
from prometheus_client.parser import text_string_to_metric_families


class Scrape:
    def __init__(self, text):
        self.text = text
        self.families = list(text_string_to_metric_families(text))
        self.samples = [sample for family in self.families for sample in family.samples]

    def __call__(self, name, **labels):
        """The sum of the matching series, of which there must be one."""
        values = [it.value for it in self.samples if it.name == name and labels.items() <= it.labels.items()]
        assert values, f"no series {name}{labels}"
        return sum(values)


async def scrape(host):
    async with httpx.AsyncClient(trust_env=False, verify=False) as client:
        return Scrape((await client.get(f"http://127.0.0.1:{host.metrics.port}/metrics")).raise_for_status().text)
