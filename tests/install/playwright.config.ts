import { defineConfig } from "@playwright/test";
import shared from "../../playwright.config.ts";

const MINUTE = 60_000;

export default defineConfig({ ...shared, testDir: ".", timeout: 20 * MINUTE, webServer: undefined });
