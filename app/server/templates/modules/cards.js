{% include "cards.js" %}

export { byId, capitalised, description, faceOf, faces, hasPower, make };
