import { byId, capitalised, description, faceOf, hasPower, make } from "./cards.js";

{% include "drawing.js" %}

export { clearDetail, drawHeld, drawSide };
