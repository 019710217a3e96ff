"""WebKit, the engine of every browser on an iPhone, over plain HTTP."""

import time

from selenium.common import JavascriptException, TimeoutException
from selenium.webdriver import WebKitGTK, WebKitGTKOptions
from selenium.webdriver.common.by import By
from selenium.webdriver.common.proxy import Proxy
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE_SECONDS = 15
RESTORE_SECONDS = 0.5
HAS_MOVED_ON = """
    return !window.pressed?.isConnected && document.readyState === "complete"
"""


class IPhone:
    def __init__(self, server):
        # Browsers excuse localhost, so pages are at hall.test. With the server as its
        # proxy, WebKit never looks that name up, and nothing leaves loopback.
        options = WebKitGTKOptions()
        proxy = {"proxyType": "manual", "httpProxy": f"127.0.0.1:{server.port}"}
        options.proxy = Proxy(proxy)
        self.driver = WebKitGTK(options)

    def open(self, path):
        self.driver.get(f"http://hall.test{path}")
        assert not self.driver.execute_script("return isSecureContext")

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def find_all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def text(self):
        return self.driver.execute_script("return document.body?.innerText ?? ''")

    def wait_until(self, is_so):
        unloading = [JavascriptException]
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.1, unloading)
        try:
            wait.until(lambda _: is_so())
        except TimeoutException:
            raise AssertionError(f"The page still says:\n{self.text()}") from None

    def sees(self, text):
        self.wait_until(lambda: text in self.text())

    def fill(self, name, text):
        field = self.find(f"[name={name}]")
        field.clear()
        field.send_keys(text)

    def tap(self, element):
        self.driver.execute_script(
            "arguments[0].scrollIntoView({block: 'center'})", element
        )
        element.click()

    def press(self, name):
        """A button or link. The driver does not always wait for the page to change."""
        path = f'//*[self::button or self::a][contains(., "{name}")]'
        controls = self.driver.find_elements(By.XPATH, path)
        control = next(each for each in controls if each.is_displayed())
        self.driver.execute_script("window.pressed = arguments[0]", control)
        self.tap(control)
        self.wait_until(lambda: self.driver.execute_script(HAS_MOVED_ON))

    def back(self):
        self.driver.back()
        # A restored page may reload itself. Once that begins, the driver waits for it.
        time.sleep(RESTORE_SECONDS)
