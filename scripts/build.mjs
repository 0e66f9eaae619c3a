// `npm run build`
import { buildSite } from "./lib/build.mjs";

buildSite();
