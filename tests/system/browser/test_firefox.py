"""One whole round in the system's Firefox. Playwright drives only a build of its own, so this uses Selenium."""

import asyncio
import json

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.programs import require
from tests.system.browser.test_rack import HAND

# Firefox's own calls to its maker's hosts go to a closed port of this machine. Loopback is never proxied.
NO_NETWORK = {"network.proxy.type": 1} | {
    f"network.proxy.{name}": value
    for scheme in ("http", "ssl")
    for name, value in ((scheme, "127.0.0.1"), (f"{scheme}_port", 1))
}


@pytest.fixture
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = require("firefox-esr")
    options.add_argument("--headless")
    for name, value in NO_NETWORK.items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(require("geckodriver"))) as browser:
        browser.set_window_size(1440, 1000)
        yield browser


def play_round(browser, web_url, token, table_id):
    """Opens meld by meld, then draws and discards. Returns the scores on the sheet."""

    def find(selector):
        return browser.find_elements(By.CSS_SELECTOR, selector)

    def until(check):
        return WebDriverWait(browser, 30, 0.1, [StaleElementReferenceException]).until(lambda _: check())

    def drag(source, place):
        [target] = find(f'[data-place="{place}"]')
        webdriver.ActionChains(browser, 50).click_and_hold(source).move_to_element(target).release().perform()

    def discard():
        held = len(find(".piece"))
        drag(find(".slot.full")[-1], "discard")
        until(lambda: len(find(".piece")) < held or find("dialog .danger"))
        for anyway in find("dialog .danger"):
            anyway.click()
        until(lambda: len(find(".piece")) < held)

    browser.get(f"{web_url}/icon.svg")
    browser.execute_script("localStorage['okey101.refreshToken'] = arguments[0]", json.dumps(token))
    browser.get(f"{web_url}/#/table/{table_id}")
    until(lambda: browser.execute_script("return localStorage['okey101.refreshToken']") == "null")  # The cookie works.
    until(lambda: find(".actions button"))[0].click()
    until(lambda: len(find(".counted")) == 4)
    for laid in range(4):
        until(lambda laid=laid: len(find(".meld")) == laid)
        drag(find(".grip")[0], "board")
    until(lambda: "Opened 109" in find('[data-seat="0"]')[0].text)
    discard()
    while until(lambda: find(".stock.inviting, dialog .score"))[0].tag_name == "button":
        held = len(find(".piece"))
        drag(find(".stock")[0], "slot:31")
        until(lambda held=held: len(find(".piece")) > held)
        discard()
    return [cell.text for cell in find("dialog .score")]


@pytest.mark.timeout(300)
async def test_a_round_is_opened_by_hand_and_played_out(okey, firefox):
    started = await okey.start_game(indicator="K1", hands=[HAND], bots=3, turn_seconds=120)
    token, table_id = started.clients[0].refresh_token, started.tables[0].id
    shown = await asyncio.to_thread(play_round, firefox, okey.server.web_url, token, table_id)
    state = (await started.games[0].fetch()).state
    assert shown == [str(score.total).replace("-", "−") for score in state.result.scores]
    assert state.seats[0].timeouts == 0
