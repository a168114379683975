#!/usr/bin/env node
import { createRequire as __WEBPACK_EXTERNAL_createRequire } from "module";
/******/ var __webpack_modules__ = ({

/***/ 872:
/***/ ((module) => {

module.exports = () => {
	// https://mths.be/emoji
	return /[#*0-9]\uFE0F?\u20E3|[\xA9\xAE\u203C\u2049\u2122\u2139\u2194-\u2199\u21A9\u21AA\u231A\u231B\u2328\u23CF\u23ED-\u23EF\u23F1\u23F2\u23F8-\u23FA\u24C2\u25AA\u25AB\u25B6\u25C0\u25FB\u25FC\u25FE\u2600-\u2604\u260E\u2611\u2614\u2615\u2618\u2620\u2622\u2623\u2626\u262A\u262E\u262F\u2638-\u263A\u2640\u2642\u2648-\u2653\u265F\u2660\u2663\u2665\u2666\u2668\u267B\u267E\u267F\u2692\u2694-\u2697\u2699\u269B\u269C\u26A0\u26A7\u26AA\u26B0\u26B1\u26BD\u26BE\u26C4\u26C8\u26CF\u26D1\u26E9\u26F0-\u26F5\u26F7\u26F8\u26FA\u2702\u2708\u2709\u270F\u2712\u2714\u2716\u271D\u2721\u2733\u2734\u2744\u2747\u2757\u2763\u27A1\u2934\u2935\u2B05-\u2B07\u2B1B\u2B1C\u2B55\u3030\u303D\u3297\u3299]\uFE0F?|[\u261D\u270C\u270D](?:\uD83C[\uDFFB-\uDFFF]|\uFE0F)?|[\u270A\u270B](?:\uD83C[\uDFFB-\uDFFF])?|[\u23E9-\u23EC\u23F0\u23F3\u25FD\u2693\u26A1\u26AB\u26C5\u26CE\u26D4\u26EA\u26FD\u2705\u2728\u274C\u274E\u2753-\u2755\u2795-\u2797\u27B0\u27BF\u2B50]|\u26D3\uFE0F?(?:\u200D\uD83D\uDCA5)?|\u26F9(?:\uD83C[\uDFFB-\uDFFF]|\uFE0F)?(?:\u200D[\u2640\u2642]\uFE0F?)?|\u2764\uFE0F?(?:\u200D(?:\uD83D\uDD25|\uD83E\uDE79))?|\uD83C(?:[\uDC04\uDD70\uDD71\uDD7E\uDD7F\uDE02\uDE37\uDF21\uDF24-\uDF2C\uDF36\uDF7D\uDF96\uDF97\uDF99-\uDF9B\uDF9E\uDF9F\uDFCD\uDFCE\uDFD4-\uDFDF\uDFF5\uDFF7]\uFE0F?|[\uDF85\uDFC2\uDFC7](?:\uD83C[\uDFFB-\uDFFF])?|[\uDFC4\uDFCA](?:\uD83C[\uDFFB-\uDFFF])?(?:\u200D[\u2640\u2642]\uFE0F?)?|[\uDFCB\uDFCC](?:\uD83C[\uDFFB-\uDFFF]|\uFE0F)?(?:\u200D[\u2640\u2642]\uFE0F?)?|[\uDCCF\uDD8E\uDD91-\uDD9A\uDE01\uDE1A\uDE2F\uDE32-\uDE36\uDE38-\uDE3A\uDE50\uDE51\uDF00-\uDF20\uDF2D-\uDF35\uDF37-\uDF43\uDF45-\uDF4A\uDF4C-\uDF7C\uDF7E-\uDF84\uDF86-\uDF93\uDFA0-\uDFC1\uDFC5\uDFC6\uDFC8\uDFC9\uDFCF-\uDFD3\uDFE0-\uDFF0\uDFF8-\uDFFF]|\uDDE6\uD83C[\uDDE8-\uDDEC\uDDEE\uDDF1\uDDF2\uDDF4\uDDF6-\uDDFA\uDDFC\uDDFD\uDDFF]|\uDDE7\uD83C[\uDDE6\uDDE7\uDDE9-\uDDEF\uDDF1-\uDDF4\uDDF6-\uDDF9\uDDFB\uDDFC\uDDFE\uDDFF]|\uDDE8\uD83C[\uDDE6\uDDE8\uDDE9\uDDEB-\uDDEE\uDDF0-\uDDF7\uDDFA-\uDDFF]|\uDDE9\uD83C[\uDDEA\uDDEC\uDDEF\uDDF0\uDDF2\uDDF4\uDDFF]|\uDDEA\uD83C[\uDDE6\uDDE8\uDDEA\uDDEC\uDDED\uDDF7-\uDDFA]|\uDDEB\uD83C[\uDDEE-\uDDF0\uDDF2\uDDF4\uDDF7]|\uDDEC\uD83C[\uDDE6\uDDE7\uDDE9-\uDDEE\uDDF1-\uDDF3\uDDF5-\uDDFA\uDDFC\uDDFE]|\uDDED\uD83C[\uDDF0\uDDF2\uDDF3\uDDF7\uDDF9\uDDFA]|\uDDEE\uD83C[\uDDE8-\uDDEA\uDDF1-\uDDF4\uDDF6-\uDDF9]|\uDDEF\uD83C[\uDDEA\uDDF2\uDDF4\uDDF5]|\uDDF0\uD83C[\uDDEA\uDDEC-\uDDEE\uDDF2\uDDF3\uDDF5\uDDF7\uDDFC\uDDFE\uDDFF]|\uDDF1\uD83C[\uDDE6-\uDDE8\uDDEE\uDDF0\uDDF7-\uDDFB\uDDFE]|\uDDF2\uD83C[\uDDE6\uDDE8-\uDDED\uDDF0-\uDDFF]|\uDDF3\uD83C[\uDDE6\uDDE8\uDDEA-\uDDEC\uDDEE\uDDF1\uDDF4\uDDF5\uDDF7\uDDFA\uDDFF]|\uDDF4\uD83C\uDDF2|\uDDF5\uD83C[\uDDE6\uDDEA-\uDDED\uDDF0-\uDDF3\uDDF7-\uDDF9\uDDFC\uDDFE]|\uDDF6\uD83C\uDDE6|\uDDF7\uD83C[\uDDEA\uDDF4\uDDF8\uDDFA\uDDFC]|\uDDF8\uD83C[\uDDE6-\uDDEA\uDDEC-\uDDF4\uDDF7-\uDDF9\uDDFB\uDDFD-\uDDFF]|\uDDF9\uD83C[\uDDE6\uDDE8\uDDE9\uDDEB-\uDDED\uDDEF-\uDDF4\uDDF7\uDDF9\uDDFB\uDDFC\uDDFF]|\uDDFA\uD83C[\uDDE6\uDDEC\uDDF2\uDDF3\uDDF8\uDDFE\uDDFF]|\uDDFB\uD83C[\uDDE6\uDDE8\uDDEA\uDDEC\uDDEE\uDDF3\uDDFA]|\uDDFC\uD83C[\uDDEB\uDDF8]|\uDDFD\uD83C\uDDF0|\uDDFE\uD83C[\uDDEA\uDDF9]|\uDDFF\uD83C[\uDDE6\uDDF2\uDDFC]|\uDF44(?:\u200D\uD83D\uDFEB)?|\uDF4B(?:\u200D\uD83D\uDFE9)?|\uDFC3(?:\uD83C[\uDFFB-\uDFFF])?(?:\u200D(?:[\u2640\u2642]\uFE0F?(?:\u200D\u27A1\uFE0F?)?|\u27A1\uFE0F?))?|\uDFF3\uFE0F?(?:\u200D(?:\u26A7\uFE0F?|\uD83C\uDF08))?|\uDFF4(?:\u200D\u2620\uFE0F?|\uDB40\uDC67\uDB40\uDC62\uDB40(?:\uDC65\uDB40\uDC6E\uDB40\uDC67|\uDC73\uDB40\uDC63\uDB40\uDC74|\uDC77\uDB40\uDC6C\uDB40\uDC73)\uDB40\uDC7F)?)|\uD83D(?:[\uDC3F\uDCFD\uDD49\uDD4A\uDD6F\uDD70\uDD73\uDD76-\uDD79\uDD87\uDD8A-\uDD8D\uDDA5\uDDA8\uDDB1\uDDB2\uDDBC\uDDC2-\uDDC4\uDDD1-\uDDD3\uDDDC-\uDDDE\uDDE1\uDDE3\uDDE8\uDDEF\uDDF3\uDDFA\uDECB\uDECD-\uDECF\uDEE0-\uDEE5\uDEE9\uDEF0\uDEF3]\uFE0F?|[\uDC42\uDC43\uDC46-\uDC50\uDC66\uDC67\uDC6B-\uDC6D\uDC72\uDC74-\uDC76\uDC78\uDC7C\uDC83\uDC85\uDC8F\uDC91\uDCAA\uDD7A\uDD95\uDD96\uDE4C\uDE4F\uDEC0\uDECC](?:\uD83C[\uDFFB-\uDFFF])?|[\uDC6E-\uDC71\uDC73\uDC77\uDC81\uDC82\uDC86\uDC87\uDE45-\uDE47\uDE4B\uDE4D\uDE4E\uDEA3\uDEB4\uDEB5](?:\uD83C[\uDFFB-\uDFFF])?(?:\u200D[\u2640\u2642]\uFE0F?)?|[\uDD74\uDD90](?:\uD83C[\uDFFB-\uDFFF]|\uFE0F)?|[\uDC00-\uDC07\uDC09-\uDC14\uDC16-\uDC25\uDC27-\uDC3A\uDC3C-\uDC3E\uDC40\uDC44\uDC45\uDC51-\uDC65\uDC6A\uDC79-\uDC7B\uDC7D-\uDC80\uDC84\uDC88-\uDC8E\uDC90\uDC92-\uDCA9\uDCAB-\uDCFC\uDCFF-\uDD3D\uDD4B-\uDD4E\uDD50-\uDD67\uDDA4\uDDFB-\uDE2D\uDE2F-\uDE34\uDE37-\uDE41\uDE43\uDE44\uDE48-\uDE4A\uDE80-\uDEA2\uDEA4-\uDEB3\uDEB7-\uDEBF\uDEC1-\uDEC5\uDED0-\uDED2\uDED5-\uDED8\uDEDC-\uDEDF\uDEEB\uDEEC\uDEF4-\uDEFC\uDFE0-\uDFEB\uDFF0]|\uDC08(?:\u200D\u2B1B)?|\uDC15(?:\u200D\uD83E\uDDBA)?|\uDC26(?:\u200D(?:\u2B1B|\uD83D\uDD25))?|\uDC3B(?:\u200D\u2744\uFE0F?)?|\uDC41\uFE0F?(?:\u200D\uD83D\uDDE8\uFE0F?)?|\uDC68(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:\uDC8B\u200D\uD83D)?\uDC68|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDC68\uDC69]\u200D\uD83D(?:\uDC66(?:\u200D\uD83D\uDC66)?|\uDC67(?:\u200D\uD83D[\uDC66\uDC67])?)|[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC66(?:\u200D\uD83D\uDC66)?|\uDC67(?:\u200D\uD83D[\uDC66\uDC67])?)|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3]))|\uD83C(?:\uDFFB(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:\uDC8B\u200D\uD83D)?\uDC68\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC68\uD83C[\uDFFC-\uDFFF])|\uD83E(?:[\uDD1D\uDEEF]\u200D\uD83D\uDC68\uD83C[\uDFFC-\uDFFF]|[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3])))?|\uDFFC(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:\uDC8B\u200D\uD83D)?\uDC68\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC68\uD83C[\uDFFB\uDFFD-\uDFFF])|\uD83E(?:[\uDD1D\uDEEF]\u200D\uD83D\uDC68\uD83C[\uDFFB\uDFFD-\uDFFF]|[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3])))?|\uDFFD(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:\uDC8B\u200D\uD83D)?\uDC68\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC68\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF])|\uD83E(?:[\uDD1D\uDEEF]\u200D\uD83D\uDC68\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF]|[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3])))?|\uDFFE(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:\uDC8B\u200D\uD83D)?\uDC68\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC68\uD83C[\uDFFB-\uDFFD\uDFFF])|\uD83E(?:[\uDD1D\uDEEF]\u200D\uD83D\uDC68\uD83C[\uDFFB-\uDFFD\uDFFF]|[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3])))?|\uDFFF(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:\uDC8B\u200D\uD83D)?\uDC68\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC68\uD83C[\uDFFB-\uDFFE])|\uD83E(?:[\uDD1D\uDEEF]\u200D\uD83D\uDC68\uD83C[\uDFFB-\uDFFE]|[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3])))?))?|\uDC69(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:\uDC8B\u200D\uD83D)?[\uDC68\uDC69]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC66(?:\u200D\uD83D\uDC66)?|\uDC67(?:\u200D\uD83D[\uDC66\uDC67])?|\uDC69\u200D\uD83D(?:\uDC66(?:\u200D\uD83D\uDC66)?|\uDC67(?:\u200D\uD83D[\uDC66\uDC67])?))|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3]))|\uD83C(?:\uDFFB(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:[\uDC68\uDC69]|\uDC8B\u200D\uD83D[\uDC68\uDC69])\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC69\uD83C[\uDFFC-\uDFFF])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3]|\uDD1D\u200D\uD83D[\uDC68\uDC69]\uD83C[\uDFFC-\uDFFF]|\uDEEF\u200D\uD83D\uDC69\uD83C[\uDFFC-\uDFFF])))?|\uDFFC(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:[\uDC68\uDC69]|\uDC8B\u200D\uD83D[\uDC68\uDC69])\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC69\uD83C[\uDFFB\uDFFD-\uDFFF])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3]|\uDD1D\u200D\uD83D[\uDC68\uDC69]\uD83C[\uDFFB\uDFFD-\uDFFF]|\uDEEF\u200D\uD83D\uDC69\uD83C[\uDFFB\uDFFD-\uDFFF])))?|\uDFFD(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:[\uDC68\uDC69]|\uDC8B\u200D\uD83D[\uDC68\uDC69])\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC69\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3]|\uDD1D\u200D\uD83D[\uDC68\uDC69]\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF]|\uDEEF\u200D\uD83D\uDC69\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF])))?|\uDFFE(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:[\uDC68\uDC69]|\uDC8B\u200D\uD83D[\uDC68\uDC69])\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC69\uD83C[\uDFFB-\uDFFD\uDFFF])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3]|\uDD1D\u200D\uD83D[\uDC68\uDC69]\uD83C[\uDFFB-\uDFFD\uDFFF]|\uDEEF\u200D\uD83D\uDC69\uD83C[\uDFFB-\uDFFD\uDFFF])))?|\uDFFF(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D\uD83D(?:[\uDC68\uDC69]|\uDC8B\u200D\uD83D[\uDC68\uDC69])\uD83C[\uDFFB-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83D\uDC69\uD83C[\uDFFB-\uDFFE])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3]|\uDD1D\u200D\uD83D[\uDC68\uDC69]\uD83C[\uDFFB-\uDFFE]|\uDEEF\u200D\uD83D\uDC69\uD83C[\uDFFB-\uDFFE])))?))?|\uDD75(?:\uD83C[\uDFFB-\uDFFF]|\uFE0F)?(?:\u200D[\u2640\u2642]\uFE0F?)?|\uDE2E(?:\u200D\uD83D\uDCA8)?|\uDE35(?:\u200D\uD83D\uDCAB)?|\uDE36(?:\u200D\uD83C\uDF2B\uFE0F?)?|\uDE42(?:\u200D[\u2194\u2195]\uFE0F?)?|\uDEB6(?:\uD83C[\uDFFB-\uDFFF])?(?:\u200D(?:[\u2640\u2642]\uFE0F?(?:\u200D\u27A1\uFE0F?)?|\u27A1\uFE0F?))?)|\uD83E(?:[\uDD0C\uDD0F\uDD18-\uDD1F\uDD30-\uDD34\uDD36\uDD77\uDDB5\uDDB6\uDDBB\uDDD2\uDDD3\uDDD5\uDEC3-\uDEC5\uDEF0\uDEF2-\uDEF8](?:\uD83C[\uDFFB-\uDFFF])?|[\uDD26\uDD35\uDD37-\uDD39\uDD3C-\uDD3E\uDDB8\uDDB9\uDDCD\uDDCF\uDDD4\uDDD6-\uDDDD](?:\uD83C[\uDFFB-\uDFFF])?(?:\u200D[\u2640\u2642]\uFE0F?)?|[\uDDDE\uDDDF](?:\u200D[\u2640\u2642]\uFE0F?)?|[\uDD0D\uDD0E\uDD10-\uDD17\uDD20-\uDD25\uDD27-\uDD2F\uDD3A\uDD3F-\uDD45\uDD47-\uDD76\uDD78-\uDDB4\uDDB7\uDDBA\uDDBC-\uDDCC\uDDD0\uDDE0-\uDDFF\uDE70-\uDE7C\uDE80-\uDE8A\uDE8E-\uDEC2\uDEC6\uDEC8\uDECD-\uDEDC\uDEDF-\uDEEA\uDEEF]|\uDDCE(?:\uD83C[\uDFFB-\uDFFF])?(?:\u200D(?:[\u2640\u2642]\uFE0F?(?:\u200D\u27A1\uFE0F?)?|\u27A1\uFE0F?))?|\uDDD1(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\uD83C[\uDF3E\uDF73\uDF7C\uDF84\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3\uDE70]|\uDD1D\u200D\uD83E\uDDD1|\uDDD1\u200D\uD83E\uDDD2(?:\u200D\uD83E\uDDD2)?|\uDDD2(?:\u200D\uD83E\uDDD2)?))|\uD83C(?:\uDFFB(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D(?:\uD83D\uDC8B\u200D)?\uD83E\uDDD1\uD83C[\uDFFC-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF84\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83E\uDDD1\uD83C[\uDFFC-\uDFFF])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3\uDE70]|\uDD1D\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFF]|\uDEEF\u200D\uD83E\uDDD1\uD83C[\uDFFC-\uDFFF])))?|\uDFFC(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D(?:\uD83D\uDC8B\u200D)?\uD83E\uDDD1\uD83C[\uDFFB\uDFFD-\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF84\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83E\uDDD1\uD83C[\uDFFB\uDFFD-\uDFFF])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3\uDE70]|\uDD1D\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFF]|\uDEEF\u200D\uD83E\uDDD1\uD83C[\uDFFB\uDFFD-\uDFFF])))?|\uDFFD(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D(?:\uD83D\uDC8B\u200D)?\uD83E\uDDD1\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF84\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83E\uDDD1\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3\uDE70]|\uDD1D\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFF]|\uDEEF\u200D\uD83E\uDDD1\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF])))?|\uDFFE(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D(?:\uD83D\uDC8B\u200D)?\uD83E\uDDD1\uD83C[\uDFFB-\uDFFD\uDFFF]|\uD83C[\uDF3E\uDF73\uDF7C\uDF84\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFD\uDFFF])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3\uDE70]|\uDD1D\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFF]|\uDEEF\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFD\uDFFF])))?|\uDFFF(?:\u200D(?:[\u2695\u2696\u2708]\uFE0F?|\u2764\uFE0F?\u200D(?:\uD83D\uDC8B\u200D)?\uD83E\uDDD1\uD83C[\uDFFB-\uDFFE]|\uD83C[\uDF3E\uDF73\uDF7C\uDF84\uDF93\uDFA4\uDFA8\uDFEB\uDFED]|\uD83D(?:[\uDCBB\uDCBC\uDD27\uDD2C\uDE80\uDE92]|\uDC30\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFE])|\uD83E(?:[\uDDAF\uDDBC\uDDBD](?:\u200D\u27A1\uFE0F?)?|[\uDDB0-\uDDB3\uDE70]|\uDD1D\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFF]|\uDEEF\u200D\uD83E\uDDD1\uD83C[\uDFFB-\uDFFE])))?))?|\uDEF1(?:\uD83C(?:\uDFFB(?:\u200D\uD83E\uDEF2\uD83C[\uDFFC-\uDFFF])?|\uDFFC(?:\u200D\uD83E\uDEF2\uD83C[\uDFFB\uDFFD-\uDFFF])?|\uDFFD(?:\u200D\uD83E\uDEF2\uD83C[\uDFFB\uDFFC\uDFFE\uDFFF])?|\uDFFE(?:\u200D\uD83E\uDEF2\uD83C[\uDFFB-\uDFFD\uDFFF])?|\uDFFF(?:\u200D\uD83E\uDEF2\uD83C[\uDFFB-\uDFFE])?))?)/g;
};


/***/ }),

/***/ 6:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const pico = __nccwpck_require__(16);
const utils = __nccwpck_require__(59);

function picomatch(glob, options, returnState = false) {
  // default to os.platform()
  if (options && (options.windows === null || options.windows === undefined)) {
    // don't mutate the original options object
    options = { ...options, windows: utils.isWindows() };
  }

  return pico(glob, options, returnState);
}

Object.assign(picomatch, pico);
module.exports = picomatch;


/***/ }),

/***/ 595:
/***/ ((module) => {



const WIN_SLASH = '\\\\/';
const WIN_NO_SLASH = `[^${WIN_SLASH}]`;

const DEFAULT_MAX_EXTGLOB_RECURSION = 0;

/**
 * Posix glob regex
 */

const DOT_LITERAL = '\\.';
const PLUS_LITERAL = '\\+';
const QMARK_LITERAL = '\\?';
const SLASH_LITERAL = '\\/';
const ONE_CHAR = '(?=.)';
const QMARK = '[^/]';
const END_ANCHOR = `(?:${SLASH_LITERAL}|$)`;
const START_ANCHOR = `(?:^|${SLASH_LITERAL})`;
const DOTS_SLASH = `${DOT_LITERAL}{1,2}${END_ANCHOR}`;
const NO_DOT = `(?!${DOT_LITERAL})`;
const NO_DOTS = `(?!${START_ANCHOR}${DOTS_SLASH})`;
const NO_DOT_SLASH = `(?!${DOT_LITERAL}{0,1}${END_ANCHOR})`;
const NO_DOTS_SLASH = `(?!${DOTS_SLASH})`;
const QMARK_NO_DOT = `[^.${SLASH_LITERAL}]`;
const STAR = `${QMARK}*?`;
const SEP = '/';

const POSIX_CHARS = {
  DOT_LITERAL,
  PLUS_LITERAL,
  QMARK_LITERAL,
  SLASH_LITERAL,
  ONE_CHAR,
  QMARK,
  END_ANCHOR,
  DOTS_SLASH,
  NO_DOT,
  NO_DOTS,
  NO_DOT_SLASH,
  NO_DOTS_SLASH,
  QMARK_NO_DOT,
  STAR,
  START_ANCHOR,
  SEP
};

/**
 * Windows glob regex
 */

const WINDOWS_CHARS = {
  ...POSIX_CHARS,

  SLASH_LITERAL: `[${WIN_SLASH}]`,
  QMARK: WIN_NO_SLASH,
  STAR: `${WIN_NO_SLASH}*?`,
  DOTS_SLASH: `${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$)`,
  NO_DOT: `(?!${DOT_LITERAL})`,
  NO_DOTS: `(?!(?:^|[${WIN_SLASH}])${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
  NO_DOT_SLASH: `(?!${DOT_LITERAL}{0,1}(?:[${WIN_SLASH}]|$))`,
  NO_DOTS_SLASH: `(?!${DOT_LITERAL}{1,2}(?:[${WIN_SLASH}]|$))`,
  QMARK_NO_DOT: `[^.${WIN_SLASH}]`,
  START_ANCHOR: `(?:^|[${WIN_SLASH}])`,
  END_ANCHOR: `(?:[${WIN_SLASH}]|$)`,
  SEP: '\\'
};

/**
 * POSIX Bracket Regex
 */

const POSIX_REGEX_SOURCE = {
  __proto__: null,
  alnum: 'a-zA-Z0-9',
  alpha: 'a-zA-Z',
  ascii: '\\x00-\\x7F',
  blank: ' \\t',
  cntrl: '\\x00-\\x1F\\x7F',
  digit: '0-9',
  graph: '\\x21-\\x7E',
  lower: 'a-z',
  print: '\\x20-\\x7E ',
  punct: '\\-!"#$%&\'()\\*+,./:;<=>?@[\\]^_`{|}~',
  space: ' \\t\\r\\n\\v\\f',
  upper: 'A-Z',
  word: 'A-Za-z0-9_',
  xdigit: 'A-Fa-f0-9'
};

module.exports = {
  DEFAULT_MAX_EXTGLOB_RECURSION,
  MAX_LENGTH: 1024 * 64,
  POSIX_REGEX_SOURCE,

  // regular expressions
  REGEX_BACKSLASH: /\\(?![*+?^${}(|)[\]])/g,
  REGEX_NON_SPECIAL_CHARS: /^[^@![\].,$*+?^{}()|\\/]+/,
  REGEX_SPECIAL_CHARS: /[-*+?.^${}(|)[\]]/,
  REGEX_SPECIAL_CHARS_BACKREF: /(\\?)((\W)(\3*))/g,
  REGEX_SPECIAL_CHARS_GLOBAL: /([-*+?.^${}(|)[\]])/g,
  REGEX_REMOVE_BACKSLASH: /(?:\[.*?[^\\]\]|\\(?=.))/g,

  // Replace globs with equivalent patterns to reduce parsing time.
  REPLACEMENTS: {
    __proto__: null,
    '***': '*',
    '**/**': '**',
    '**/**/**': '**'
  },

  // Digits
  CHAR_0: 48, /* 0 */
  CHAR_9: 57, /* 9 */

  // Alphabet chars.
  CHAR_UPPERCASE_A: 65, /* A */
  CHAR_LOWERCASE_A: 97, /* a */
  CHAR_UPPERCASE_Z: 90, /* Z */
  CHAR_LOWERCASE_Z: 122, /* z */

  CHAR_LEFT_PARENTHESES: 40, /* ( */
  CHAR_RIGHT_PARENTHESES: 41, /* ) */

  CHAR_ASTERISK: 42, /* * */

  // Non-alphabetic chars.
  CHAR_AMPERSAND: 38, /* & */
  CHAR_AT: 64, /* @ */
  CHAR_BACKWARD_SLASH: 92, /* \ */
  CHAR_CARRIAGE_RETURN: 13, /* \r */
  CHAR_CIRCUMFLEX_ACCENT: 94, /* ^ */
  CHAR_COLON: 58, /* : */
  CHAR_COMMA: 44, /* , */
  CHAR_DOT: 46, /* . */
  CHAR_DOUBLE_QUOTE: 34, /* " */
  CHAR_EQUAL: 61, /* = */
  CHAR_EXCLAMATION_MARK: 33, /* ! */
  CHAR_FORM_FEED: 12, /* \f */
  CHAR_FORWARD_SLASH: 47, /* / */
  CHAR_GRAVE_ACCENT: 96, /* ` */
  CHAR_HASH: 35, /* # */
  CHAR_HYPHEN_MINUS: 45, /* - */
  CHAR_LEFT_ANGLE_BRACKET: 60, /* < */
  CHAR_LEFT_CURLY_BRACE: 123, /* { */
  CHAR_LEFT_SQUARE_BRACKET: 91, /* [ */
  CHAR_LINE_FEED: 10, /* \n */
  CHAR_NO_BREAK_SPACE: 160, /* \u00A0 */
  CHAR_PERCENT: 37, /* % */
  CHAR_PLUS: 43, /* + */
  CHAR_QUESTION_MARK: 63, /* ? */
  CHAR_RIGHT_ANGLE_BRACKET: 62, /* > */
  CHAR_RIGHT_CURLY_BRACE: 125, /* } */
  CHAR_RIGHT_SQUARE_BRACKET: 93, /* ] */
  CHAR_SEMICOLON: 59, /* ; */
  CHAR_SINGLE_QUOTE: 39, /* ' */
  CHAR_SPACE: 32, /*   */
  CHAR_TAB: 9, /* \t */
  CHAR_UNDERSCORE: 95, /* _ */
  CHAR_VERTICAL_LINE: 124, /* | */
  CHAR_ZERO_WIDTH_NOBREAK_SPACE: 65279, /* \uFEFF */

  /**
   * Create EXTGLOB_CHARS
   */

  extglobChars(chars) {
    return {
      '!': { type: 'negate', open: '(?:(?!(?:', close: `))${chars.STAR})` },
      '?': { type: 'qmark', open: '(?:', close: ')?' },
      '+': { type: 'plus', open: '(?:', close: ')+' },
      '*': { type: 'star', open: '(?:', close: ')*' },
      '@': { type: 'at', open: '(?:', close: ')' }
    };
  },

  /**
   * Create GLOB_CHARS
   */

  globChars(win32) {
    return win32 === true ? WINDOWS_CHARS : POSIX_CHARS;
  }
};


/***/ }),

/***/ 265:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const constants = __nccwpck_require__(595);
const utils = __nccwpck_require__(59);

/**
 * Constants
 */

const {
  MAX_LENGTH,
  POSIX_REGEX_SOURCE,
  REGEX_NON_SPECIAL_CHARS,
  REGEX_SPECIAL_CHARS_BACKREF,
  REPLACEMENTS
} = constants;

/**
 * Helpers
 */

const expandRange = (args, options) => {
  if (typeof options.expandRange === 'function') {
    return options.expandRange(...args, options);
  }

  args.sort();
  const value = `[${args.join('-')}]`;

  try {
    /* eslint-disable-next-line no-new */
    new RegExp(value);
  } catch (ex) {
    return args.map(v => utils.escapeRegex(v)).join('..');
  }

  return value;
};

/**
 * Create the message for a syntax error
 */

const syntaxError = (type, char) => {
  return `Missing ${type}: "${char}" - use "\\\\${char}" to match literal characters`;
};

const splitTopLevel = input => {
  const parts = [];
  let bracket = 0;
  let paren = 0;
  let quote = 0;
  let value = '';
  let escaped = false;

  for (const ch of input) {
    if (escaped === true) {
      value += ch;
      escaped = false;
      continue;
    }

    if (ch === '\\') {
      value += ch;
      escaped = true;
      continue;
    }

    if (ch === '"') {
      quote = quote === 1 ? 0 : 1;
      value += ch;
      continue;
    }

    if (quote === 0) {
      if (ch === '[') {
        bracket++;
      } else if (ch === ']' && bracket > 0) {
        bracket--;
      } else if (bracket === 0) {
        if (ch === '(') {
          paren++;
        } else if (ch === ')' && paren > 0) {
          paren--;
        } else if (ch === '|' && paren === 0) {
          parts.push(value);
          value = '';
          continue;
        }
      }
    }

    value += ch;
  }

  parts.push(value);
  return parts;
};

const isPlainBranch = branch => {
  let escaped = false;

  for (const ch of branch) {
    if (escaped === true) {
      escaped = false;
      continue;
    }

    if (ch === '\\') {
      escaped = true;
      continue;
    }

    if (/[?*+@!()[\]{}]/.test(ch)) {
      return false;
    }
  }

  return true;
};

const normalizeSimpleBranch = branch => {
  let value = branch.trim();
  let changed = true;

  while (changed === true) {
    changed = false;

    if (/^@\([^\\()[\]{}|]+\)$/.test(value)) {
      value = value.slice(2, -1);
      changed = true;
    }
  }

  if (!isPlainBranch(value)) {
    return;
  }

  return value.replace(/\\(.)/g, '$1');
};

const hasRepeatedCharPrefixOverlap = branches => {
  const values = branches.map(normalizeSimpleBranch).filter(Boolean);

  for (let i = 0; i < values.length; i++) {
    for (let j = i + 1; j < values.length; j++) {
      const a = values[i];
      const b = values[j];
      const char = a[0];

      if (!char || a !== char.repeat(a.length) || b !== char.repeat(b.length)) {
        continue;
      }

      if (a === b || a.startsWith(b) || b.startsWith(a)) {
        return true;
      }
    }
  }

  return false;
};

const parseRepeatedExtglob = (pattern, requireEnd = true) => {
  if ((pattern[0] !== '+' && pattern[0] !== '*') || pattern[1] !== '(') {
    return;
  }

  let bracket = 0;
  let paren = 0;
  let quote = 0;
  let escaped = false;

  for (let i = 1; i < pattern.length; i++) {
    const ch = pattern[i];

    if (escaped === true) {
      escaped = false;
      continue;
    }

    if (ch === '\\') {
      escaped = true;
      continue;
    }

    if (ch === '"') {
      quote = quote === 1 ? 0 : 1;
      continue;
    }

    if (quote === 1) {
      continue;
    }

    if (ch === '[') {
      bracket++;
      continue;
    }

    if (ch === ']' && bracket > 0) {
      bracket--;
      continue;
    }

    if (bracket > 0) {
      continue;
    }

    if (ch === '(') {
      paren++;
      continue;
    }

    if (ch === ')') {
      paren--;

      if (paren === 0) {
        if (requireEnd === true && i !== pattern.length - 1) {
          return;
        }

        return {
          type: pattern[0],
          body: pattern.slice(2, i),
          end: i
        };
      }
    }
  }
};

const buildCharClassStar = chars => {
  const source = chars.length === 1
    ? utils.escapeRegex(chars[0])
    : `[${chars.map(ch => utils.escapeRegex(ch)).join('')}]`;

  return `${source}*`;
};

const getStarExtglobSequenceChars = pattern => {
  let index = 0;
  const chars = [];

  while (index < pattern.length) {
    const match = parseRepeatedExtglob(pattern.slice(index), false);

    if (!match || match.type !== '*') {
      return;
    }

    const branches = splitTopLevel(match.body).map(branch => branch.trim());
    if (branches.length !== 1) {
      return;
    }

    const branch = normalizeSimpleBranch(branches[0]);
    if (!branch || branch.length !== 1) {
      return;
    }

    chars.push(branch);
    index += match.end + 1;
  }

  if (chars.length < 1) {
    return;
  }

  return chars;
};

const repeatedExtglobRecursion = pattern => {
  let depth = 0;
  let value = pattern.trim();
  let match = parseRepeatedExtglob(value);

  while (match) {
    depth++;
    value = match.body.trim();
    match = parseRepeatedExtglob(value);
  }

  return depth;
};

const analyzeRepeatedExtglob = (body, options) => {
  if (options.maxExtglobRecursion === false) {
    return { risky: false };
  }

  const max =
    typeof options.maxExtglobRecursion === 'number'
      ? options.maxExtglobRecursion
      : constants.DEFAULT_MAX_EXTGLOB_RECURSION;

  const branches = splitTopLevel(body).map(branch => branch.trim());

  if (branches.length > 1) {
    if (
      branches.some(branch => branch === '') ||
      branches.some(branch => /^[*?]+$/.test(branch)) ||
      hasRepeatedCharPrefixOverlap(branches)
    ) {
      return { risky: true };
    }
  }

  // A repeated extglob is "risky" (prone to catastrophic backtracking) when a
  // branch is itself a `*(...)` sequence, since that nests an unbounded quantifier
  // inside the outer `+(...)`/`*(...)`. When *every* branch reduces to single
  // characters we can emit one flat, ReDoS-safe character class that preserves the
  // meaning of ALL branches (e.g. `+(*(a)|*(b))` -> `[ab]*`), rather than dropping
  // every branch but the first.
  const safeChars = [];
  let sawStarSequence = false;
  let combinable = true;

  for (const branch of branches) {
    const chars = getStarExtglobSequenceChars(branch);
    if (chars) {
      sawStarSequence = true;
      safeChars.push(...chars);
      continue;
    }

    const literal = normalizeSimpleBranch(branch);
    if (literal && literal.length === 1) {
      safeChars.push(literal);
      continue;
    }

    combinable = false;

    if (repeatedExtglobRecursion(branch) > max) {
      return { risky: true };
    }
  }

  if (sawStarSequence) {
    return combinable
      ? { risky: true, safeOutput: buildCharClassStar([...new Set(safeChars)]) }
      : { risky: true };
  }

  return { risky: false };
};

/**
 * Parse the given input string.
 * @param {String} input
 * @param {Object} options
 * @return {Object}
 */

const parse = (input, options) => {
  if (typeof input !== 'string') {
    throw new TypeError('Expected a string');
  }

  input = REPLACEMENTS[input] || input;

  const opts = { ...options };
  const max = typeof opts.maxLength === 'number' ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;

  let len = input.length;
  if (len > max) {
    throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
  }

  const bos = { type: 'bos', value: '', output: opts.prepend || '' };
  const tokens = [bos];

  const capture = opts.capture ? '' : '?:';

  // create constants based on platform, for windows or posix
  const PLATFORM_CHARS = constants.globChars(opts.windows);
  const EXTGLOB_CHARS = constants.extglobChars(PLATFORM_CHARS);

  const {
    DOT_LITERAL,
    PLUS_LITERAL,
    SLASH_LITERAL,
    ONE_CHAR,
    DOTS_SLASH,
    NO_DOT,
    NO_DOT_SLASH,
    NO_DOTS_SLASH,
    QMARK,
    QMARK_NO_DOT,
    STAR,
    START_ANCHOR
  } = PLATFORM_CHARS;

  const globstar = opts => {
    return `(${capture}(?:(?!${START_ANCHOR}${opts.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
  };

  const nodot = opts.dot ? '' : NO_DOT;
  const qmarkNoDot = opts.dot ? QMARK : QMARK_NO_DOT;
  let star = opts.bash === true ? globstar(opts) : STAR;

  if (opts.capture) {
    star = `(${star})`;
  }

  // minimatch options support
  if (typeof opts.noext === 'boolean') {
    opts.noextglob = opts.noext;
  }

  const state = {
    input,
    index: -1,
    start: 0,
    dot: opts.dot === true,
    consumed: '',
    output: '',
    prefix: '',
    backtrack: false,
    negated: false,
    brackets: 0,
    braces: 0,
    parens: 0,
    quotes: 0,
    globstar: false,
    tokens
  };

  input = utils.removePrefix(input, state);
  len = input.length;

  const extglobs = [];
  const braces = [];
  const stack = [];
  let prev = bos;
  let value;

  /**
   * Tokenizing helpers
   */

  const eos = () => state.index === len - 1;
  const peek = state.peek = (n = 1) => input[state.index + n];
  const advance = state.advance = () => input[++state.index] || '';
  const remaining = () => input.slice(state.index + 1);
  const consume = (value = '', num = 0) => {
    state.consumed += value;
    state.index += num;
  };

  const append = token => {
    state.output += token.output != null ? token.output : token.value;
    consume(token.value);
  };

  const negate = () => {
    let count = 1;

    while (peek() === '!' && (peek(2) !== '(' || peek(3) === '?')) {
      advance();
      state.start++;
      count++;
    }

    if (count % 2 === 0) {
      return false;
    }

    state.negated = true;
    state.start++;
    return true;
  };

  const increment = type => {
    state[type]++;
    stack.push(type);
  };

  const decrement = type => {
    state[type]--;
    stack.pop();
  };

  /**
   * Push tokens onto the tokens array. This helper speeds up
   * tokenizing by 1) helping us avoid backtracking as much as possible,
   * and 2) helping us avoid creating extra tokens when consecutive
   * characters are plain text. This improves performance and simplifies
   * lookbehinds.
   */

  const push = tok => {
    if (prev.type === 'globstar') {
      const isBrace = state.braces > 0 && (tok.type === 'comma' || tok.type === 'brace');
      const isExtglob = tok.extglob === true || (extglobs.length && (tok.type === 'pipe' || tok.type === 'paren'));

      if (tok.type !== 'slash' && tok.type !== 'paren' && !isBrace && !isExtglob) {
        state.output = state.output.slice(0, -prev.output.length);
        prev.type = 'star';
        prev.value = '*';
        prev.output = star;
        state.output += prev.output;
      }
    }

    if (extglobs.length && tok.type !== 'paren') {
      extglobs[extglobs.length - 1].inner += tok.value;
    }

    if (tok.value || tok.output) append(tok);
    if (prev && prev.type === 'text' && tok.type === 'text') {
      prev.output = (prev.output || prev.value) + tok.value;
      prev.value += tok.value;
      return;
    }

    tok.prev = prev;
    tokens.push(tok);
    prev = tok;
  };

  const extglobOpen = (type, value) => {
    const token = { ...EXTGLOB_CHARS[value], conditions: 1, inner: '' };

    token.prev = prev;
    token.parens = state.parens;
    token.output = state.output;
    token.startIndex = state.index;
    token.tokensIndex = tokens.length;
    const output = (opts.capture ? '(' : '') + token.open;

    increment('parens');
    push({ type, value, output: state.output ? '' : ONE_CHAR });
    push({ type: 'paren', extglob: true, value: advance(), output });
    extglobs.push(token);
  };

  const extglobClose = token => {
    const literal = input.slice(token.startIndex, state.index + 1);
    const body = input.slice(token.startIndex + 2, state.index);
    const analysis = analyzeRepeatedExtglob(body, opts);

    if ((token.type === 'plus' || token.type === 'star') && analysis.risky) {
      const safeOutput = analysis.safeOutput
        ? (token.output ? '' : ONE_CHAR) + (opts.capture ? `(${analysis.safeOutput})` : analysis.safeOutput)
        : undefined;
      const open = tokens[token.tokensIndex];

      open.type = 'text';
      open.value = literal;
      open.output = safeOutput || utils.escapeRegex(literal);

      for (let i = token.tokensIndex + 1; i < tokens.length; i++) {
        tokens[i].value = '';
        tokens[i].output = '';
        delete tokens[i].suffix;
      }

      state.output = token.output + open.output;
      state.backtrack = true;

      push({ type: 'paren', extglob: true, value, output: '' });
      decrement('parens');
      return;
    }

    let output = token.close + (opts.capture ? ')' : '');
    let rest;

    if (token.type === 'negate') {
      let extglobStar = star;

      if (token.inner && token.inner.length > 1 && token.inner.includes('/')) {
        extglobStar = globstar(opts);
      }

      if (extglobStar !== star || eos() || /^\)+$/.test(remaining())) {
        output = token.close = `)$))${extglobStar}`;
      }

      if (token.inner.includes('*') && (rest = remaining()) && /^\.[^\\/.]+$/.test(rest)) {
        // Any non-magical string (`.ts`) or even nested expression (`.{ts,tsx}`) can follow after the closing parenthesis.
        // In this case, we need to parse the string and use it in the output of the original pattern.
        // Suitable patterns: `/!(*.d).ts`, `/!(*.d).{ts,tsx}`, `**/!(*-dbg).@(js)`.
        //
        // Disabling the `fastpaths` option due to a problem with parsing strings as `.ts` in the pattern like `**/!(*.d).ts`.
        const expression = parse(rest, { ...options, fastpaths: false }).output;

        output = token.close = `)${expression})${extglobStar})`;
      }

      if (token.prev.type === 'bos') {
        state.negatedExtglob = true;
      }
    }

    push({ type: 'paren', extglob: true, value, output });
    decrement('parens');
  };

  /**
   * Fast paths
   */

  if (opts.fastpaths !== false && !/(^[*!]|[/()[\]{}"])/.test(input)) {
    let backslashes = false;

    let output = input.replace(REGEX_SPECIAL_CHARS_BACKREF, (m, esc, chars, first, rest, index) => {
      if (first === '\\') {
        backslashes = true;
        return m;
      }

      if (first === '?') {
        if (esc) {
          return esc + first + (rest ? QMARK.repeat(rest.length) : '');
        }
        if (index === 0) {
          return qmarkNoDot + (rest ? QMARK.repeat(rest.length) : '');
        }
        return QMARK.repeat(chars.length);
      }

      if (first === '.') {
        return DOT_LITERAL.repeat(chars.length);
      }

      if (first === '*') {
        if (esc) {
          return esc + first + (rest ? star : '');
        }
        return star;
      }
      return esc ? m : `\\${m}`;
    });

    if (backslashes === true) {
      if (opts.unescape === true) {
        output = output.replace(/\\/g, '');
      } else {
        output = output.replace(/\\+/g, m => {
          return m.length % 2 === 0 ? '\\\\' : (m ? '\\' : '');
        });
      }
    }

    if (output === input && opts.contains === true) {
      state.output = input;
      return state;
    }

    state.output = utils.wrapOutput(output, state, options);
    return state;
  }

  /**
   * Tokenize input until we reach end-of-string
   */

  while (!eos()) {
    value = advance();

    if (value === '\u0000') {
      continue;
    }

    /**
     * Escaped characters
     */

    if (value === '\\') {
      const next = peek();

      if (next === '/' && opts.bash !== true) {
        continue;
      }

      if (next === '.' || next === ';') {
        continue;
      }

      if (!next) {
        value += '\\';
        push({ type: 'text', value });
        continue;
      }

      // collapse slashes to reduce potential for exploits
      const match = /^\\+/.exec(remaining());
      let slashes = 0;

      if (match && match[0].length > 2) {
        slashes = match[0].length;
        state.index += slashes;
        if (slashes % 2 !== 0) {
          value += '\\';
        }
      }

      if (opts.unescape === true) {
        value = advance();
      } else {
        value += advance();
      }

      if (state.brackets === 0) {
        push({ type: 'text', value });
        continue;
      }
    }

    /**
     * If we're inside a regex character class, continue
     * until we reach the closing bracket.
     */

    if (state.brackets > 0 && (value !== ']' || prev.value === '[' || prev.value === '[^')) {
      if (opts.posix !== false && value === ':') {
        const inner = prev.value.slice(1);
        if (inner.includes('[')) {
          prev.posix = true;

          if (inner.includes(':')) {
            const idx = prev.value.lastIndexOf('[');
            const pre = prev.value.slice(0, idx);
            const rest = prev.value.slice(idx + 2);
            const posix = POSIX_REGEX_SOURCE[rest];
            if (posix) {
              prev.value = pre + posix;
              state.backtrack = true;
              advance();

              if (!bos.output && tokens.indexOf(prev) === 1) {
                bos.output = ONE_CHAR;
              }
              continue;
            }
          }
        }
      }

      if ((value === '[' && peek() !== ':') || (value === '-' && peek() === ']')) {
        value = `\\${value}`;
      }

      if (value === ']' && (prev.value === '[' || prev.value === '[^')) {
        value = `\\${value}`;
      }

      if (opts.posix === true && value === '!' && prev.value === '[') {
        value = '^';
      }

      prev.value += value;
      append({ value });
      continue;
    }

    /**
     * If we're inside a quoted string, continue
     * until we reach the closing double quote.
     */

    if (state.quotes === 1 && value !== '"') {
      value = utils.escapeRegex(value);
      prev.value += value;
      append({ value });
      continue;
    }

    /**
     * Double quotes
     */

    if (value === '"') {
      state.quotes = state.quotes === 1 ? 0 : 1;
      if (opts.keepQuotes === true) {
        push({ type: 'text', value });
      }
      continue;
    }

    /**
     * Parentheses
     */

    if (value === '(') {
      increment('parens');
      push({ type: 'paren', value });
      continue;
    }

    if (value === ')') {
      if (state.parens === 0 && opts.strictBrackets === true) {
        throw new SyntaxError(syntaxError('opening', '('));
      }

      const extglob = extglobs[extglobs.length - 1];
      if (extglob && state.parens === extglob.parens + 1) {
        extglobClose(extglobs.pop());
        continue;
      }

      push({ type: 'paren', value, output: state.parens ? ')' : '\\)' });
      decrement('parens');
      continue;
    }

    /**
     * Square brackets
     */

    if (value === '[') {
      if (opts.nobracket === true || !remaining().includes(']')) {
        if (opts.nobracket !== true && opts.strictBrackets === true) {
          throw new SyntaxError(syntaxError('closing', ']'));
        }

        value = `\\${value}`;
      } else {
        increment('brackets');
      }

      push({ type: 'bracket', value });
      continue;
    }

    if (value === ']') {
      if (opts.nobracket === true || (prev && prev.type === 'bracket' && prev.value.length === 1)) {
        push({ type: 'text', value, output: `\\${value}` });
        continue;
      }

      if (state.brackets === 0) {
        if (opts.strictBrackets === true) {
          throw new SyntaxError(syntaxError('opening', '['));
        }

        push({ type: 'text', value, output: `\\${value}` });
        continue;
      }

      decrement('brackets');

      const prevValue = prev.value.slice(1);
      if (prev.posix !== true && prevValue[0] === '^' && !prevValue.includes('/')) {
        value = `/${value}`;
      }

      prev.value += value;
      append({ value });

      // when literal brackets are explicitly disabled
      // assume we should match with a regex character class
      if (opts.literalBrackets === false || utils.hasRegexChars(prevValue)) {
        continue;
      }

      const escaped = utils.escapeRegex(prev.value);
      state.output = state.output.slice(0, -prev.value.length);

      // when literal brackets are explicitly enabled
      // assume we should escape the brackets to match literal characters
      if (opts.literalBrackets === true) {
        state.output += escaped;
        prev.value = escaped;
        continue;
      }

      // when the user specifies nothing, try to match both
      prev.value = `(${capture}${escaped}|${prev.value})`;
      state.output += prev.value;
      continue;
    }

    /**
     * Braces
     */

    if (value === '{' && opts.nobrace !== true) {
      increment('braces');

      const open = {
        type: 'brace',
        value,
        output: '(',
        outputIndex: state.output.length,
        tokensIndex: state.tokens.length
      };

      braces.push(open);
      push(open);
      continue;
    }

    if (value === '}') {
      const brace = braces[braces.length - 1];

      if (opts.nobrace === true || !brace) {
        push({ type: 'text', value, output: value });
        continue;
      }

      let output = ')';

      if (brace.dots === true) {
        const arr = tokens.slice();
        const range = [];

        for (let i = arr.length - 1; i >= 0; i--) {
          tokens.pop();
          if (arr[i].type === 'brace') {
            break;
          }
          if (arr[i].type !== 'dots') {
            range.unshift(arr[i].value);
          }
        }

        output = expandRange(range, opts);
        state.backtrack = true;
      }

      if (brace.comma !== true && brace.dots !== true) {
        const out = state.output.slice(0, brace.outputIndex);
        const toks = state.tokens.slice(brace.tokensIndex);
        brace.value = brace.output = '\\{';
        value = output = '\\}';
        state.output = out;
        for (const t of toks) {
          state.output += (t.output || t.value);
        }
      }

      push({ type: 'brace', value, output });
      decrement('braces');
      braces.pop();
      continue;
    }

    /**
     * Pipes
     */

    if (value === '|') {
      if (extglobs.length > 0) {
        extglobs[extglobs.length - 1].conditions++;
      }
      push({ type: 'text', value });
      continue;
    }

    /**
     * Commas
     */

    if (value === ',') {
      let output = value;

      const brace = braces[braces.length - 1];
      if (brace && stack[stack.length - 1] === 'braces') {
        brace.comma = true;
        output = '|';
      }

      push({ type: 'comma', value, output });
      continue;
    }

    /**
     * Slashes
     */

    if (value === '/') {
      // if the beginning of the glob is "./", advance the start
      // to the current index, and don't add the "./" characters
      // to the state. This greatly simplifies lookbehinds when
      // checking for BOS characters like "!" and "." (not "./")
      if (prev.type === 'dot' && state.index === state.start + 1) {
        state.start = state.index + 1;
        state.consumed = '';
        state.output = '';
        tokens.pop();
        prev = bos; // reset "prev" to the first token
        continue;
      }

      push({ type: 'slash', value, output: SLASH_LITERAL });
      continue;
    }

    /**
     * Dots
     */

    if (value === '.') {
      if (state.braces > 0 && prev.type === 'dot') {
        if (prev.value === '.') prev.output = DOT_LITERAL;
        const brace = braces[braces.length - 1];
        prev.type = 'dots';
        prev.output += value;
        prev.value += value;
        brace.dots = true;
        continue;
      }

      if ((state.braces + state.parens) === 0 && prev.type !== 'bos' && prev.type !== 'slash') {
        push({ type: 'text', value, output: DOT_LITERAL });
        continue;
      }

      push({ type: 'dot', value, output: DOT_LITERAL });
      continue;
    }

    /**
     * Question marks
     */

    if (value === '?') {
      const isGroup = prev && prev.value === '(';
      if (!isGroup && opts.noextglob !== true && peek() === '(' && peek(2) !== '?') {
        extglobOpen('qmark', value);
        continue;
      }

      if (prev && prev.type === 'paren') {
        const next = peek();
        let output = value;

        if ((prev.value === '(' && !/[!=<:]/.test(next)) || (next === '<' && !/<([!=]|\w+>)/.test(remaining()))) {
          output = `\\${value}`;
        }

        push({ type: 'text', value, output });
        continue;
      }

      if (opts.dot !== true && (prev.type === 'slash' || prev.type === 'bos')) {
        push({ type: 'qmark', value, output: QMARK_NO_DOT });
        continue;
      }

      push({ type: 'qmark', value, output: QMARK });
      continue;
    }

    /**
     * Exclamation
     */

    if (value === '!') {
      if (opts.noextglob !== true && peek() === '(') {
        if (peek(2) !== '?' || !/[!=<:]/.test(peek(3))) {
          extglobOpen('negate', value);
          continue;
        }
      }

      if (opts.nonegate !== true && state.index === 0) {
        negate();
        continue;
      }
    }

    /**
     * Plus
     */

    if (value === '+') {
      if (opts.noextglob !== true && peek() === '(' && peek(2) !== '?') {
        extglobOpen('plus', value);
        continue;
      }

      if ((prev && prev.value === '(') || opts.regex === false) {
        push({ type: 'plus', value, output: PLUS_LITERAL });
        continue;
      }

      if ((prev && (prev.type === 'bracket' || prev.type === 'paren' || prev.type === 'brace')) || state.parens > 0) {
        push({ type: 'plus', value });
        continue;
      }

      push({ type: 'plus', value: PLUS_LITERAL });
      continue;
    }

    /**
     * Plain text
     */

    if (value === '@') {
      if (opts.noextglob !== true && peek() === '(' && peek(2) !== '?') {
        push({ type: 'at', extglob: true, value, output: '' });
        continue;
      }

      push({ type: 'text', value });
      continue;
    }

    /**
     * Plain text
     */

    if (value !== '*') {
      if (value === '$' || value === '^') {
        value = `\\${value}`;
      }

      const match = REGEX_NON_SPECIAL_CHARS.exec(remaining());
      if (match) {
        value += match[0];
        state.index += match[0].length;
      }

      push({ type: 'text', value });
      continue;
    }

    /**
     * Stars
     */

    if (prev && (prev.type === 'globstar' || prev.star === true)) {
      prev.type = 'star';
      prev.star = true;
      prev.value += value;
      prev.output = star;
      state.backtrack = true;
      state.globstar = true;
      consume(value);
      continue;
    }

    let rest = remaining();
    if (opts.noextglob !== true && /^\([^?]/.test(rest)) {
      extglobOpen('star', value);
      continue;
    }

    if (prev.type === 'star') {
      if (opts.noglobstar === true) {
        consume(value);
        continue;
      }

      const prior = prev.prev;
      const before = prior.prev;
      const isStart = prior.type === 'slash' || prior.type === 'bos';
      const afterStar = before && (before.type === 'star' || before.type === 'globstar');

      if (opts.bash === true && (!isStart || (rest[0] && rest[0] !== '/'))) {
        push({ type: 'star', value, output: '' });
        continue;
      }

      const isBrace = state.braces > 0 && (prior.type === 'comma' || prior.type === 'brace');
      const isExtglob = extglobs.length && (prior.type === 'pipe' || prior.type === 'paren');
      if (!isStart && prior.type !== 'paren' && !isBrace && !isExtglob) {
        push({ type: 'star', value, output: '' });
        continue;
      }

      // strip consecutive `/**/`
      while (rest.slice(0, 3) === '/**') {
        const after = input[state.index + 4];
        if (after && after !== '/') {
          break;
        }
        rest = rest.slice(3);
        consume('/**', 3);
      }

      // A globstar followed only by balanced closing parens is at the logical end of patterns like
      // `test(/utils/**)` and `test?(/utils/**)`. Treat it as EOS so the trailing `/**` can match its
      // parent path, except in negated extglobs where that would change the exclusion semantics.
      const isEnd = eos() || (
        state.parens > 0
        && rest === ')'.repeat(state.parens)
        && !extglobs.some(extglob => extglob.type === 'negate')
      );

      if (prior.type === 'bos' && eos()) {
        prev.type = 'globstar';
        prev.value += value;
        prev.output = globstar(opts);
        state.output = prev.output;
        state.globstar = true;
        consume(value);
        continue;
      }

      if (prior.type === 'slash' && prior.prev.type !== 'bos' && !afterStar && isEnd) {
        state.output = state.output.slice(0, -(prior.output + prev.output).length);
        prior.output = `(?:${prior.output}`;

        prev.type = 'globstar';
        prev.output = globstar(opts) + (opts.strictSlashes ? ')' : '|$)');
        prev.value += value;
        state.globstar = true;
        state.output += prior.output + prev.output;
        consume(value);
        continue;
      }

      if (prior.type === 'slash' && prior.prev.type !== 'bos' && rest[0] === '/') {
        const end = rest[1] !== void 0 ? '|$' : '';

        state.output = state.output.slice(0, -(prior.output + prev.output).length);
        prior.output = `(?:${prior.output}`;

        prev.type = 'globstar';
        prev.output = `${globstar(opts)}${SLASH_LITERAL}|${SLASH_LITERAL}${end})`;
        prev.value += value;

        state.output += prior.output + prev.output;
        state.globstar = true;

        consume(value + advance());

        push({ type: 'slash', value: '/', output: '' });
        continue;
      }

      if (prior.type === 'bos' && rest[0] === '/') {
        prev.type = 'globstar';
        prev.value += value;
        prev.output = `(?:^|${SLASH_LITERAL}|${globstar(opts)}${SLASH_LITERAL})`;
        state.output = prev.output;
        state.globstar = true;
        consume(value + advance());
        push({ type: 'slash', value: '/', output: '' });
        continue;
      }

      // remove single star from output
      state.output = state.output.slice(0, -prev.output.length);

      // reset previous token to globstar
      prev.type = 'globstar';
      prev.output = globstar(opts);
      prev.value += value;

      // reset output with globstar
      state.output += prev.output;
      state.globstar = true;
      consume(value);
      continue;
    }

    const token = { type: 'star', value, output: star };

    if (opts.bash === true) {
      token.output = '.*?';
      if (prev.type === 'bos' || prev.type === 'slash') {
        token.output = nodot + token.output;
      }
      push(token);
      continue;
    }

    if (prev && (prev.type === 'bracket' || prev.type === 'paren') && opts.regex === true) {
      token.output = value;
      push(token);
      continue;
    }

    if (state.index === state.start || prev.type === 'slash' || prev.type === 'dot') {
      if (prev.type === 'dot') {
        state.output += NO_DOT_SLASH;
        prev.output += NO_DOT_SLASH;

      } else if (opts.dot === true) {
        state.output += NO_DOTS_SLASH;
        prev.output += NO_DOTS_SLASH;

      } else {
        state.output += nodot;
        prev.output += nodot;
      }

      if (peek() !== '*') {
        state.output += ONE_CHAR;
        prev.output += ONE_CHAR;
      }
    }

    push(token);
  }

  while (state.brackets > 0) {
    if (opts.strictBrackets === true) throw new SyntaxError(syntaxError('closing', ']'));
    state.output = utils.escapeLast(state.output, '[');
    decrement('brackets');
  }

  while (state.parens > 0) {
    if (opts.strictBrackets === true) throw new SyntaxError(syntaxError('closing', ')'));
    state.output = utils.escapeLast(state.output, '(');
    decrement('parens');
  }

  while (state.braces > 0) {
    if (opts.strictBrackets === true) throw new SyntaxError(syntaxError('closing', '}'));
    state.output = utils.escapeLast(state.output, '{');
    decrement('braces');
  }

  if (opts.strictSlashes !== true && (prev.type === 'star' || prev.type === 'bracket')) {
    push({ type: 'maybe_slash', value: '', output: `${SLASH_LITERAL}?` });
  }

  // rebuild the output if we had to backtrack at any point
  if (state.backtrack === true) {
    state.output = '';

    for (const token of state.tokens) {
      state.output += token.output != null ? token.output : token.value;

      if (token.suffix) {
        state.output += token.suffix;
      }
    }
  }

  return state;
};

/**
 * Fast paths for creating regular expressions for common glob patterns.
 * This can significantly speed up processing and has very little downside
 * impact when none of the fast paths match.
 */

parse.fastpaths = (input, options) => {
  const opts = { ...options };
  const max = typeof opts.maxLength === 'number' ? Math.min(MAX_LENGTH, opts.maxLength) : MAX_LENGTH;
  const len = input.length;
  if (len > max) {
    throw new SyntaxError(`Input length: ${len}, exceeds maximum allowed length: ${max}`);
  }

  input = REPLACEMENTS[input] || input;

  // create constants based on platform, for windows or posix
  const {
    DOT_LITERAL,
    SLASH_LITERAL,
    ONE_CHAR,
    DOTS_SLASH,
    NO_DOT,
    NO_DOTS,
    NO_DOTS_SLASH,
    STAR,
    START_ANCHOR
  } = constants.globChars(opts.windows);

  const nodot = opts.dot ? NO_DOTS : NO_DOT;
  const slashDot = opts.dot ? NO_DOTS_SLASH : NO_DOT;
  const capture = opts.capture ? '' : '?:';
  const state = { negated: false, prefix: '' };
  let star = opts.bash === true ? '.*?' : STAR;

  if (opts.capture) {
    star = `(${star})`;
  }

  const globstar = opts => {
    if (opts.noglobstar === true) return star;
    return `(${capture}(?:(?!${START_ANCHOR}${opts.dot ? DOTS_SLASH : DOT_LITERAL}).)*?)`;
  };

  const create = str => {
    switch (str) {
      case '*':
        return `${nodot}${ONE_CHAR}${star}`;

      case '.*':
        return `${DOT_LITERAL}${ONE_CHAR}${star}`;

      case '*.*':
        return `${nodot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;

      case '*/*':
        return `${nodot}${star}${SLASH_LITERAL}${ONE_CHAR}${slashDot}${star}`;

      case '**':
        return nodot + globstar(opts);

      case '**/*':
        return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${ONE_CHAR}${star}`;

      case '**/*.*':
        return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${slashDot}${star}${DOT_LITERAL}${ONE_CHAR}${star}`;

      case '**/.*':
        return `(?:${nodot}${globstar(opts)}${SLASH_LITERAL})?${DOT_LITERAL}${ONE_CHAR}${star}`;

      default: {
        const match = /^(.*?)\.(\w+)$/.exec(str);
        if (!match) return;

        const source = create(match[1]);
        if (!source) return;

        return source + DOT_LITERAL + match[2];
      }
    }
  };

  const output = utils.removePrefix(input, state);
  let source = create(output);

  if (source && opts.strictSlashes !== true) {
    source += `${SLASH_LITERAL}?`;
  }

  return source;
};

module.exports = parse;


/***/ }),

/***/ 16:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const scan = __nccwpck_require__(781);
const parse = __nccwpck_require__(265);
const utils = __nccwpck_require__(59);
const constants = __nccwpck_require__(595);
const isObject = val => val && typeof val === 'object' && !Array.isArray(val);

/**
 * Creates a matcher function from one or more glob patterns. The
 * returned function takes a string to match as its first argument,
 * and returns true if the string is a match. The returned matcher
 * function also takes a boolean as the second argument that, when true,
 * returns an object with additional information.
 *
 * ```js
 * const picomatch = require('picomatch');
 * // picomatch(glob[, options]);
 *
 * const isMatch = picomatch('*.!(*a)');
 * console.log(isMatch('a.a')); //=> false
 * console.log(isMatch('a.b')); //=> true
 *
 * // For environments without `node.js`, `picomatch/posix` provides you a dependency-free matcher, without automatic OS detection.
 * const picomatch = require('picomatch/posix');
 * // the same API, defaulting to posix paths
 * const isMatch = picomatch('a/*');
 * console.log(isMatch('a\\b')); //=> false
 * console.log(isMatch('a/b')); //=> true
 *
 * // you can still configure the matcher function to accept windows paths
 * const isMatch = picomatch('a/*', { options: windows });
 * console.log(isMatch('a\\b')); //=> true
 * console.log(isMatch('a/b')); //=> true
 * ```
 * @name picomatch
 * @param {String|Array} `globs` One or more glob patterns.
 * @param {Object=} `options`
 * @return {Function=} Returns a matcher function.
 * @api public
 */

const picomatch = (glob, options, returnState = false) => {
  if (Array.isArray(glob)) {
    const fns = glob.map(input => picomatch(input, options, returnState));
    const arrayMatcher = str => {
      for (const isMatch of fns) {
        const state = isMatch(str);
        if (state) return state;
      }
      return false;
    };
    return arrayMatcher;
  }

  const isState = isObject(glob) && glob.tokens && glob.input;

  if (glob === '' || (typeof glob !== 'string' && !isState)) {
    throw new TypeError('Expected pattern to be a non-empty string');
  }

  const opts = options || {};
  const posix = opts.windows;
  const regex = isState
    ? picomatch.compileRe(glob, options)
    : picomatch.makeRe(glob, options, false, true);

  const state = regex.state;
  delete regex.state;

  let isIgnored = () => false;
  if (opts.ignore) {
    const ignoreOpts = { ...options, ignore: null, onMatch: null, onResult: null };
    isIgnored = picomatch(opts.ignore, ignoreOpts, returnState);
  }

  const matcher = (input, returnObject = false) => {
    const { isMatch, match, output } = picomatch.test(input, regex, options, { glob, posix });
    const result = { glob, state, regex, posix, input, output, match, isMatch };

    if (typeof opts.onResult === 'function') {
      opts.onResult(result);
    }

    if (isMatch === false) {
      result.isMatch = false;
      return returnObject ? result : false;
    }

    if (isIgnored(input)) {
      if (typeof opts.onIgnore === 'function') {
        opts.onIgnore(result);
      }
      result.isMatch = false;
      return returnObject ? result : false;
    }

    if (typeof opts.onMatch === 'function') {
      opts.onMatch(result);
    }
    return returnObject ? result : true;
  };

  if (returnState) {
    matcher.state = state;
  }

  return matcher;
};

/**
 * Test `input` with the given `regex`. This is used by the main
 * `picomatch()` function to test the input string.
 *
 * ```js
 * const picomatch = require('picomatch');
 * // picomatch.test(input, regex[, options]);
 *
 * console.log(picomatch.test('foo/bar', /^(?:([^/]*?)\/([^/]*?))$/));
 * // { isMatch: true, match: [ 'foo/', 'foo', 'bar' ], output: 'foo/bar' }
 * ```
 * @param {String} `input` String to test.
 * @param {RegExp} `regex`
 * @return {Object} Returns an object with matching info.
 * @api public
 */

picomatch.test = (input, regex, options, { glob, posix } = {}) => {
  if (typeof input !== 'string') {
    throw new TypeError('Expected input to be a string');
  }

  if (input === '') {
    return { isMatch: false, output: '' };
  }

  const opts = options || {};
  const format = opts.format || (posix ? utils.toPosixSlashes : null);
  let match = input === glob;
  let output = (match && format) ? format(input) : input;

  if (match === false) {
    output = format ? format(input) : input;
    match = output === glob;
  }

  if (match === false || opts.capture === true) {
    if (opts.matchBase === true || opts.basename === true) {
      match = picomatch.matchBase(input, regex, options, posix);
    } else {
      match = regex.exec(output);
    }
  }

  return { isMatch: Boolean(match), match, output };
};

/**
 * Match the basename of a filepath.
 *
 * ```js
 * const picomatch = require('picomatch');
 * // picomatch.matchBase(input, glob[, options]);
 * console.log(picomatch.matchBase('foo/bar.js', '*.js'); // true
 * ```
 * @param {String} `input` String to test.
 * @param {RegExp|String} `glob` Glob pattern or regex created by [.makeRe](#makeRe).
 * @return {Boolean}
 * @api public
 */

picomatch.matchBase = (input, glob, options, posix = options && options.windows) => {
  const regex = glob instanceof RegExp ? glob : picomatch.makeRe(glob, options);
  return regex.test(utils.basename(input, { windows: posix }));
};

/**
 * Returns true if **any** of the given glob `patterns` match the specified `string`.
 *
 * ```js
 * const picomatch = require('picomatch');
 * // picomatch.isMatch(string, patterns[, options]);
 *
 * console.log(picomatch.isMatch('a.a', ['b.*', '*.a'])); //=> true
 * console.log(picomatch.isMatch('a.a', 'b.*')); //=> false
 * ```
 * @param {String|Array} str The string to test.
 * @param {String|Array} patterns One or more glob patterns to use for matching.
 * @param {Object} [options] See available [options](#options).
 * @return {Boolean} Returns true if any patterns match `str`
 * @api public
 */

picomatch.isMatch = (str, patterns, options) => picomatch(patterns, options)(str);

/**
 * Parse a glob pattern to create the source string for a regular
 * expression.
 *
 * ```js
 * const picomatch = require('picomatch');
 * const result = picomatch.parse(pattern[, options]);
 * ```
 * @param {String} `pattern`
 * @param {Object} `options`
 * @return {Object} Returns an object with useful properties and output to be used as a regex source string.
 * @api public
 */

picomatch.parse = (pattern, options) => {
  if (Array.isArray(pattern)) return pattern.map(p => picomatch.parse(p, options));
  return parse(pattern, { ...options, fastpaths: false });
};

/**
 * Scan a glob pattern to separate the pattern into segments.
 *
 * ```js
 * const picomatch = require('picomatch');
 * // picomatch.scan(input[, options]);
 *
 * const result = picomatch.scan('!./foo/*.js');
 * console.log(result);
 * { prefix: '!./',
 *   input: '!./foo/*.js',
 *   start: 3,
 *   base: 'foo',
 *   glob: '*.js',
 *   isBrace: false,
 *   isBracket: false,
 *   isGlob: true,
 *   isExtglob: false,
 *   isGlobstar: false,
 *   negated: true }
 * ```
 * @param {String} `input` Glob pattern to scan.
 * @param {Object} `options`
 * @return {Object} Returns an object with
 * @api public
 */

picomatch.scan = (input, options) => scan(input, options);

/**
 * Compile a regular expression from the `state` object returned by the
 * [parse()](#parse) method.
 *
 * ```js
 * const picomatch = require('picomatch');
 * const state = picomatch.parse('*.js');
 * // picomatch.compileRe(state[, options]);
 *
 * console.log(picomatch.compileRe(state));
 * //=> /^(?:(?!\.)(?=.)[^/]*?\.js)$/
 * ```
 * @param {Object} `state`
 * @param {Object} `options`
 * @param {Boolean} `returnOutput` Intended for implementors, this argument allows you to return the raw output from the parser.
 * @param {Boolean} `returnState` Adds the state to a `state` property on the returned regex. Useful for implementors and debugging.
 * @return {RegExp}
 * @api public
 */

picomatch.compileRe = (state, options, returnOutput = false, returnState = false) => {
  if (returnOutput === true) {
    return state.output;
  }

  const opts = options || {};
  const prepend = opts.contains ? '' : '^';
  const append = opts.contains ? '' : '$';

  let source = `${prepend}(?:${state.output})${append}`;
  if (state && state.negated === true) {
    source = `^(?!${source}).*$`;
  }

  const regex = picomatch.toRegex(source, options);
  if (returnState === true) {
    regex.state = state;
  }

  return regex;
};

/**
 * Create a regular expression from a parsed glob pattern.
 *
 * ```js
 * const picomatch = require('picomatch');
 * // picomatch.makeRe(state[, options]);
 *
 * const result = picomatch.makeRe('*.js');
 * console.log(result);
 * //=> /^(?:(?!\.)(?=.)[^/]*?\.js)$/
 * ```
 * @param {String} `state` The object returned from the `.parse` method.
 * @param {Object} `options`
 * @param {Boolean} `returnOutput` Implementors may use this argument to return the compiled output, instead of a regular expression. This is not exposed on the options to prevent end-users from mutating the result.
 * @param {Boolean} `returnState` Implementors may use this argument to return the state from the parsed glob with the returned regular expression.
 * @return {RegExp} Returns a regex created from the given pattern.
 * @api public
 */

picomatch.makeRe = (input, options = {}, returnOutput = false, returnState = false) => {
  if (!input || typeof input !== 'string') {
    throw new TypeError('Expected a non-empty string');
  }

  let parsed = { negated: false, fastpaths: true };

  if (options.fastpaths !== false && (input[0] === '.' || input[0] === '*')) {
    parsed.output = parse.fastpaths(input, options);
  }

  if (!parsed.output) {
    parsed = parse(input, options);
  }

  return picomatch.compileRe(parsed, options, returnOutput, returnState);
};

/**
 * Create a regular expression from the given regex source string.
 *
 * ```js
 * const picomatch = require('picomatch');
 * // picomatch.toRegex(source[, options]);
 *
 * const { output } = picomatch.parse('*.js');
 * console.log(picomatch.toRegex(output));
 * //=> /^(?:(?!\.)(?=.)[^/]*?\.js)$/
 * ```
 * @param {String} `source` Regular expression source string.
 * @param {Object} `options`
 * @return {RegExp}
 * @api public
 */

picomatch.toRegex = (source, options) => {
  try {
    const opts = options || {};
    return new RegExp(source, opts.flags || (opts.nocase ? 'i' : ''));
  } catch (err) {
    if (options && options.debug === true) throw err;
    return /$^/;
  }
};

/**
 * Picomatch constants.
 * @return {Object}
 */

picomatch.constants = constants;

/**
 * Expose "picomatch"
 */

module.exports = picomatch;


/***/ }),

/***/ 781:
/***/ ((module, __unused_webpack_exports, __nccwpck_require__) => {



const utils = __nccwpck_require__(59);
const {
  CHAR_ASTERISK,             /* * */
  CHAR_AT,                   /* @ */
  CHAR_BACKWARD_SLASH,       /* \ */
  CHAR_COMMA,                /* , */
  CHAR_DOT,                  /* . */
  CHAR_EXCLAMATION_MARK,     /* ! */
  CHAR_FORWARD_SLASH,        /* / */
  CHAR_LEFT_CURLY_BRACE,     /* { */
  CHAR_LEFT_PARENTHESES,     /* ( */
  CHAR_LEFT_SQUARE_BRACKET,  /* [ */
  CHAR_PLUS,                 /* + */
  CHAR_QUESTION_MARK,        /* ? */
  CHAR_RIGHT_CURLY_BRACE,    /* } */
  CHAR_RIGHT_PARENTHESES,    /* ) */
  CHAR_RIGHT_SQUARE_BRACKET  /* ] */
} = __nccwpck_require__(595);

const isPathSeparator = code => {
  return code === CHAR_FORWARD_SLASH || code === CHAR_BACKWARD_SLASH;
};

const depth = token => {
  if (token.isPrefix !== true) {
    token.depth = token.isGlobstar ? Infinity : 1;
  }
};

/**
 * Quickly scans a glob pattern and returns an object with a handful of
 * useful properties, like `isGlob`, `path` (the leading non-glob, if it exists),
 * `glob` (the actual pattern), `negated` (true if the path starts with `!` but not
 * with `!(`) and `negatedExtglob` (true if the path starts with `!(`).
 *
 * ```js
 * const pm = require('picomatch');
 * console.log(pm.scan('foo/bar/*.js'));
 * { isGlob: true, input: 'foo/bar/*.js', base: 'foo/bar', glob: '*.js' }
 * ```
 * @param {String} `str`
 * @param {Object} `options`
 * @return {Object} Returns an object with tokens and regex source string.
 * @api public
 */

const scan = (input, options) => {
  const opts = options || {};

  const length = input.length - 1;
  const scanToEnd = opts.parts === true || opts.tokens === true || opts.scanToEnd === true;
  const slashes = [];
  const tokens = [];
  const parts = [];

  let str = input;
  let index = -1;
  let start = 0;
  let lastIndex = 0;
  let isBrace = false;
  let isBracket = false;
  let isGlob = false;
  let isExtglob = false;
  let isGlobstar = false;
  let braceEscaped = false;
  let backslashes = false;
  let negated = false;
  let negatedExtglob = false;
  let finished = false;
  let braces = 0;
  let prev;
  let code;
  let token = { value: '', depth: 0, isGlob: false };

  const eos = () => index >= length;
  const peek = () => str.charCodeAt(index + 1);
  const advance = () => {
    prev = code;
    return str.charCodeAt(++index);
  };

  while (index < length) {
    code = advance();
    let next;

    if (code === CHAR_BACKWARD_SLASH) {
      backslashes = token.backslashes = true;
      code = advance();

      if (code === CHAR_LEFT_CURLY_BRACE) {
        braceEscaped = true;
      }
      continue;
    }

    if (braceEscaped === true || code === CHAR_LEFT_CURLY_BRACE) {
      braces++;

      while (eos() !== true && (code = advance())) {
        if (code === CHAR_BACKWARD_SLASH) {
          backslashes = token.backslashes = true;
          advance();
          continue;
        }

        if (code === CHAR_LEFT_CURLY_BRACE) {
          braces++;
          continue;
        }

        if (braceEscaped !== true && code === CHAR_DOT && (code = advance()) === CHAR_DOT) {
          isBrace = token.isBrace = true;
          isGlob = token.isGlob = true;
          finished = true;

          if (scanToEnd === true) {
            continue;
          }

          break;
        }

        if (braceEscaped !== true && code === CHAR_COMMA) {
          isBrace = token.isBrace = true;
          isGlob = token.isGlob = true;
          finished = true;

          if (scanToEnd === true) {
            continue;
          }

          break;
        }

        if (code === CHAR_RIGHT_CURLY_BRACE) {
          braces--;

          if (braces === 0) {
            braceEscaped = false;
            isBrace = token.isBrace = true;
            finished = true;
            break;
          }
        }
      }

      if (scanToEnd === true) {
        continue;
      }

      break;
    }

    if (code === CHAR_FORWARD_SLASH) {
      slashes.push(index);
      tokens.push(token);
      token = { value: '', depth: 0, isGlob: false };

      if (finished === true) continue;
      if (prev === CHAR_DOT && index === (start + 1)) {
        start += 2;
        continue;
      }

      lastIndex = index + 1;
      continue;
    }

    if (opts.noext !== true) {
      const isExtglobChar = code === CHAR_PLUS
        || code === CHAR_AT
        || code === CHAR_ASTERISK
        || code === CHAR_QUESTION_MARK
        || code === CHAR_EXCLAMATION_MARK;

      if (isExtglobChar === true && peek() === CHAR_LEFT_PARENTHESES) {
        isGlob = token.isGlob = true;
        isExtglob = token.isExtglob = true;
        finished = true;
        if (code === CHAR_EXCLAMATION_MARK && index === start) {
          negatedExtglob = true;
        }

        if (scanToEnd === true) {
          let parens = 0;

          while (eos() !== true && (code = advance())) {
            if (code === CHAR_BACKWARD_SLASH) {
              backslashes = token.backslashes = true;
              advance();
              continue;
            }

            if (code === CHAR_LEFT_PARENTHESES) {
              parens++;
              continue;
            }

            if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
              finished = true;
              break;
            }
          }
          continue;
        }
        break;
      }
    }

    if (code === CHAR_ASTERISK) {
      if (prev === CHAR_ASTERISK) isGlobstar = token.isGlobstar = true;
      isGlob = token.isGlob = true;
      finished = true;

      if (scanToEnd === true) {
        continue;
      }
      break;
    }

    if (code === CHAR_QUESTION_MARK) {
      isGlob = token.isGlob = true;
      finished = true;

      if (scanToEnd === true) {
        continue;
      }
      break;
    }

    if (code === CHAR_LEFT_SQUARE_BRACKET) {
      while (eos() !== true && (next = advance())) {
        if (next === CHAR_BACKWARD_SLASH) {
          backslashes = token.backslashes = true;
          advance();
          continue;
        }

        if (next === CHAR_RIGHT_SQUARE_BRACKET) {
          isBracket = token.isBracket = true;
          isGlob = token.isGlob = true;
          finished = true;
          break;
        }
      }

      if (scanToEnd === true) {
        continue;
      }

      break;
    }

    if (opts.nonegate !== true && code === CHAR_EXCLAMATION_MARK && index === start) {
      negated = token.negated = true;
      start++;
      continue;
    }

    if (opts.noparen !== true && code === CHAR_LEFT_PARENTHESES) {
      isGlob = token.isGlob = true;

      if (scanToEnd === true) {
        let parens = 1;

        while (eos() !== true && (code = advance())) {
          if (code === CHAR_BACKWARD_SLASH) {
            backslashes = token.backslashes = true;
            advance();
            continue;
          }

          if (code === CHAR_LEFT_PARENTHESES) {
            parens++;
            continue;
          }

          if (code === CHAR_RIGHT_PARENTHESES && --parens === 0) {
            finished = true;
            break;
          }
        }
        continue;
      }
      break;
    }

    if (isGlob === true) {
      finished = true;

      if (scanToEnd === true) {
        continue;
      }

      break;
    }
  }

  if (opts.noext === true) {
    isExtglob = false;
    isGlob = false;
  }

  let base = str;
  let prefix = '';
  let glob = '';

  if (start > 0) {
    prefix = str.slice(0, start);
    str = str.slice(start);
    lastIndex -= start;
  }

  if (base && isGlob === true && lastIndex > 0) {
    base = str.slice(0, lastIndex);
    glob = str.slice(lastIndex);
  } else if (isGlob === true) {
    base = '';
    glob = str;
  } else {
    base = str;
  }

  if (base && base !== '' && base !== '/' && base !== str) {
    if (isPathSeparator(base.charCodeAt(base.length - 1))) {
      base = base.slice(0, -1);
    }
  }

  if (opts.unescape === true) {
    if (glob) glob = utils.removeBackslashes(glob);

    if (base && backslashes === true) {
      base = utils.removeBackslashes(base);
    }
  }

  const state = {
    prefix,
    input,
    start,
    base,
    glob,
    isBrace,
    isBracket,
    isGlob,
    isExtglob,
    isGlobstar,
    negated,
    negatedExtglob
  };

  if (opts.tokens === true) {
    state.maxDepth = 0;
    if (!isPathSeparator(code)) {
      tokens.push(token);
    }
    state.tokens = tokens;
  }

  if (opts.parts === true || opts.tokens === true) {
    let prevIndex;

    for (let idx = 0; idx < slashes.length; idx++) {
      const n = prevIndex !== undefined ? prevIndex + 1 : start;
      const i = slashes[idx];
      const value = input.slice(n, i);
      if (opts.tokens) {
        if (idx === 0 && start !== 0) {
          tokens[idx].isPrefix = true;
          tokens[idx].value = prefix;
        } else {
          tokens[idx].value = value;
        }
        depth(tokens[idx]);
        state.maxDepth += tokens[idx].depth;
      }
      if (i >= start) {
        parts.push(value);
        prevIndex = i;
      }
    }

    const n = prevIndex !== undefined ? prevIndex + 1 : start;
    const value = input.slice(n);
    parts.push(value);

    if (opts.tokens && prevIndex && prevIndex + 1 < input.length) {
      tokens[tokens.length - 1].value = value;
      depth(tokens[tokens.length - 1]);
      state.maxDepth += tokens[tokens.length - 1].depth;
    }

    state.slashes = slashes;
    state.parts = parts;
  }

  return state;
};

module.exports = scan;


/***/ }),

/***/ 59:
/***/ ((__unused_webpack_module, exports, __nccwpck_require__) => {

/*global navigator*/


const {
  REGEX_BACKSLASH,
  REGEX_REMOVE_BACKSLASH,
  REGEX_SPECIAL_CHARS,
  REGEX_SPECIAL_CHARS_GLOBAL
} = __nccwpck_require__(595);

exports.isObject = val => val !== null && typeof val === 'object' && !Array.isArray(val);
exports.hasRegexChars = str => REGEX_SPECIAL_CHARS.test(str);
exports.isRegexChar = str => str.length === 1 && exports.hasRegexChars(str);
exports.escapeRegex = str => str.replace(REGEX_SPECIAL_CHARS_GLOBAL, '\\$1');
exports.toPosixSlashes = str => str.replace(REGEX_BACKSLASH, '/');

exports.isWindows = () => {
  if (typeof navigator !== 'undefined' && navigator.platform) {
    const platform = navigator.platform.toLowerCase();
    return platform === 'win32' || platform === 'windows';
  }

  if (typeof process !== 'undefined' && process.platform) {
    return process.platform === 'win32';
  }

  return false;
};

exports.removeBackslashes = str => {
  return str.replace(REGEX_REMOVE_BACKSLASH, match => {
    return match === '\\' ? '' : match;
  });
};

exports.escapeLast = (input, char, lastIdx) => {
  const idx = input.lastIndexOf(char, lastIdx);
  if (idx === -1) return input;
  if (input[idx - 1] === '\\') return exports.escapeLast(input, char, idx - 1);
  return `${input.slice(0, idx)}\\${input.slice(idx)}`;
};

exports.removePrefix = (input, state = {}) => {
  let output = input;
  if (output.startsWith('./')) {
    output = output.slice(2);
    state.prefix = './';
  }
  return output;
};

exports.wrapOutput = (input, state = {}, options = {}) => {
  const prepend = options.contains ? '' : '^';
  const append = options.contains ? '' : '$';

  let output = `${prepend}(?:${input})${append}`;
  if (state.negated === true) {
    output = `(?:^(?!${output}).*$)`;
  }
  return output;
};

exports.basename = (path, { windows } = {}) => {
  const segs = path.split(windows ? /[\\/]/ : '/');
  const last = segs[segs.length - 1];

  if (last === '') {
    return segs[segs.length - 2];
  }

  return last;
};


/***/ }),

/***/ 951:
/***/ ((__webpack_module__, __unused_webpack___webpack_exports__, __nccwpck_require__) => {

__nccwpck_require__.a(__webpack_module__, async (__webpack_handle_async_dependencies__, __webpack_async_result__) => { try {
/* harmony import */ var _main_js__WEBPACK_IMPORTED_MODULE_0__ = __nccwpck_require__(487);

process.exitCode = await (0,_main_js__WEBPACK_IMPORTED_MODULE_0__/* .main */ .i)(process.argv.slice(2));

__webpack_async_result__();
} catch(e) { __webpack_async_result__(e); } }, 1);

/***/ }),

/***/ 487:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __nccwpck_require__) => {


// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  i: () => (/* binding */ main)
});

;// CONCATENATED MODULE: external "node:os"
const external_node_os_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:os");
;// CONCATENATED MODULE: external "node:path"
const external_node_path_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:path");
;// CONCATENATED MODULE: ./build/js/model/collections.js
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
function sumBy(items, valueOf) {
    let sum = 0;
    for (const item of items)
        sum += valueOf(item);
    return sum;
}
/** Unlike `Math.max(...items)`, this cannot overflow the stack. It is 0 for no items. */
function maxBy(items, valueOf) {
    let max;
    for (const item of items)
        max = Math.max(max ?? -Infinity, valueOf(item));
    return max ?? 0;
}
/** The `count` largest, largest first; ties keep their order. */
function largest(items, count, valueOf) {
    const top = [];
    for (const item of items) {
        const value = valueOf(item);
        if (top.length === count && value <= (top.at(-1)?.value ?? Infinity))
            continue;
        top.splice(top.findLastIndex((other) => other.value >= value) + 1, 0, { item, value });
        if (top.length > count)
            top.pop();
    }
    return top.map(({ item }) => item);
}
function median(values) {
    const sorted = values.toSorted((a, b) => a - b);
    const middle = (sorted.length - 1) / 2;
    return ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2;
}
function unique(items) {
    return [...new Set(items)];
}
/** The item, if there is exactly one. */
function only(items) {
    return items.length === 1 ? items[0] : undefined;
}
/** By code unit, so that no locale changes an output. */
function compareText(a, b) {
    return a < b ? -1 : Number(a > b);
}

;// CONCATENATED MODULE: ./build/js/model/intervals.js

function toInterval(item) {
    const start = item.start_s ?? 0;
    return { start, end: start + item.duration_s };
}
/** Leaves out what has no start time. */
function toIntervals(items) {
    return items.filter((item) => item.start_s !== undefined).map(toInterval);
}
/** Sorted and disjoint. */
function union(intervals) {
    const merged = [];
    for (const { start, end } of intervals.toSorted((a, b) => a.start - b.start)) {
        const last = merged.at(-1);
        if (last && start <= last.end)
            last.end = Math.max(last.end, end);
        else
            merged.push({ start, end });
    }
    return merged;
}
/** The parts of `intervals` that none of `holes` covers, sorted and disjoint. */
function subtract(intervals, holes) {
    const index = new IntervalIndex(union(holes));
    return union(intervals).flatMap((whole) => {
        const inside = index.overlapping(whole).reverse();
        const starts = [whole.start, ...inside.map(({ end }) => end)];
        return starts.map((start, at) => ({ start, end: inside[at]?.start ?? whole.end })).filter(intervalLength);
    });
}
function intervalLength({ start, end }) {
    return Math.max(0, end - start);
}
/** The time during which at least one interval is going on. */
function busyTime(intervals) {
    return sumBy(union(intervals), intervalLength);
}
function contains(interval, time) {
    return interval.start <= time && time <= interval.end;
}
/** The most intervals that are going on at one instant. */
function peakOverlap(intervals) {
    const edges = intervals.flatMap(({ start, end }) => [
        { time: start, step: 1 },
        { time: end, step: -1 },
    ]);
    let open = 0;
    let peak = 0;
    for (const { step } of edges.sort((a, b) => a.time - b.time || a.step - b.step)) {
        open += step;
        peak = Math.max(peak, open);
    }
    return peak;
}
/** Finds the intervals that hold an instant without reading them all. */
class IntervalIndex {
    items;
    /** For each item, the nearest earlier one that ends later: those between cannot reach further than it does. */
    outlastedBy = [];
    constructor(items) {
        this.items = items.toSorted((a, b) => a.start - b.start);
        for (const [index, item] of this.items.entries()) {
            let earlier = index - 1;
            while (earlier >= 0 && (this.items[earlier]?.end ?? 0) <= item.end)
                earlier = this.outlastedBy[earlier] ?? -1;
            this.outlastedBy.push(earlier);
        }
    }
    /** Latest start first. */
    at(time) {
        return this.overlapping({ start: time, end: time });
    }
    overlapping({ start, end }) {
        const found = [];
        let index = this.countStartedBy(end) - 1;
        for (let item = this.items[index]; item; item = this.items[index]) {
            if (item.end >= start)
                found.push(item);
            index = item.end >= start ? index - 1 : (this.outlastedBy[index] ?? -1);
        }
        return found;
    }
    countStartedBy(time) {
        let low = 0;
        let high = this.items.length;
        while (low < high) {
            const middle = (low + high) >>> 1;
            if ((this.items[middle]?.start ?? Infinity) <= time)
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    }
}
/** Facts are kept to the microsecond. */
function roundToMicro(seconds) {
    return Math.round(seconds * 1e6) / 1e6;
}
/** Derived numbers are kept to the millisecond. */
function roundToMilli(seconds) {
    return Math.round(seconds * 1e3) / 1e3;
}

;// CONCATENATED MODULE: ./build/js/analysis/one-run.js
// Times mean something only within their run. Several runs are laid end to end as one.

function combine(runs, first) {
    const verdict = runs.find((run) => run.exit_code !== 0) ?? first;
    const before = runs.slice(0, runs.indexOf(verdict));
    return {
        ...verdict,
        id: first.id,
        arch: unique(runs.map((run) => run.arch)).join('+'),
        command: unique(runs.map((run) => run.command)).length === 1 ? first.command : null,
        elapsed_s: sumBy(runs, (run) => run.elapsed_s ?? 0),
        recorders: first.recorders.filter((name) => runs.every((run) => run.recorders.includes(name))),
        started_at: first.started_at,
        unexplained_containers: sumBy(runs, (run) => run.unexplained_containers ?? 0) || undefined,
        interrupted: verdict.interrupted && {
            reason: verdict.interrupted.reason,
            at_s: verdict.interrupted.at_s + sumBy(before, (run) => run.elapsed_s ?? 0),
        },
    };
}
function asOneRun(profile) {
    const [first, second] = profile.runs;
    if (!first || !second)
        return profile;
    const offsets = new Map();
    let offset = 0;
    for (const run of profile.runs) {
        offsets.set(run.id, offset);
        offset += run.elapsed_s ?? 0;
    }
    const shifted = (item, by) => item.start_s === undefined ? item : { ...item, start_s: item.start_s + by };
    const moveEntry = (entry) => {
        const by = offsets.get(entry.run_id) ?? 0;
        return {
            ...entry,
            spans: entry.spans?.map((span) => shifted(span, by)),
            activities: entry.activities.map((activity) => shifted(activity, by)),
        };
    };
    return {
        ...profile,
        runs: [combine(profile.runs, first)],
        tests: profile.tests.map(moveEntry),
        shared: profile.shared.map(moveEntry),
        containers: profile.containers.map((container) => {
            const by = offsets.get(container.run_id) ?? 0;
            return {
                ...container,
                created_s: container.created_s + by,
                started_s: container.started_s === undefined ? undefined : container.started_s + by,
                stops: container.stops.map((stop) => shifted(stop, by)),
            };
        }),
    };
}

;// CONCATENATED MODULE: ./build/js/docker/operations.js
// What each operation does. Every question such as "does this call start a container?" is answered from this table.
/** Compose's verbs do what docker's own do, unless they have a row. */
const EFFECTS = new Map([
    ['run', ['creates', 'lasts']],
    ['create', ['creates']],
    ['compose up', ['creates', 'lasts', 'may-stop']],
    ['compose run', ['creates', 'lasts', 'may-stop']],
    ['compose scale', ['creates']],
    ['compose watch', ['creates']],
    ['start', ['starts', 'lasts']],
    ['compose start', ['starts']],
    ['restart', ['stops', 'starts', 'changes']],
    ['stop', ['stops']],
    ['kill', ['kills']],
    ['rm', ['removes']],
    ['compose rm', ['removes', 'may-stop']],
    ['compose down', ['stops', 'removes']],
    ['exec', ['execs', 'lasts']],
    ['buildx bake', ['builds']],
    ['build', ['builds']],
    ['pull', ['pulls']],
    ...withEffects('attach wait', ['waits', 'lasts']),
    ...withEffects('pause update rename cp', ['changes']),
    ...withEffects('push load save import', ['transfers']),
    ...withEffects('inspect logs ps port top', ['looks']),
]);
function withEffects(operations, effects) {
    return operations.split(' ').map((operation) => [operation, effects]);
}
function isCompose(operation) {
    return operation.startsWith('compose ');
}
/** Whether the operation has any of these effects. */
function does(operation, ...wanted) {
    const effects = EFFECTS.get(operation) ?? EFFECTS.get(operation.replace('compose ', ''));
    return effects?.some((effect) => wanted.includes(effect)) ?? false;
}

;// CONCATENATED MODULE: ./build/js/model/text.js
// Wording that messages in every layer share. In a message, `backticks` mark code.
function truncate(text, length) {
    if (text.length <= length)
        return text;
    return `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}
/** Puts a user's text into a message, where it cannot end its own quotation. */
function quote(text) {
    return `\`${truncate(text, 200).replaceAll('`', "'") || ' '}\``;
}
function pluralize(count, singular, plural = `${singular}s`) {
    return `${formatNumber(count)} ${count === 1 ? singular : plural}`;
}
function formatNumber(count) {
    return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
function formatList(items, conjunction = 'and') {
    return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1) ?? ''}`;
}
/** `420 ms`, `3.2 s`, `4 min 05 s`, `1 h 02 min`. */
function text_formatDuration(seconds) {
    if (seconds === 0)
        return '0 s';
    if (seconds < 0.0005)
        return '<1 ms';
    if (seconds < 0.9995)
        return `${Math.round(seconds * 1000)} ms`;
    if (seconds < 59.95)
        return `${seconds.toFixed(1)} s`;
    const twoUnits = (count, large, small) => `${Math.floor(count / 60)} ${large} ${String(count % 60).padStart(2, '0')} ${small}`;
    return seconds < 3599.5 ? twoUnits(Math.round(seconds), 'min', 's') : twoUnits(Math.round(seconds / 60), 'h', 'min');
}
function formatPercent(share) {
    return share > 0 && share < 0.005 ? '<1%' : `${Math.round(share * 100)}%`;
}
function formatMebibytes(bytes) {
    return `${Math.round(bytes / 1024 / 1024)} MiB`;
}
function errorMessage(error) {
    return error instanceof Error ? error.message : String(error);
}

;// CONCATENATED MODULE: ./node_modules/valibot/dist/index.mjs
//#region src/storages/globalConfig/globalConfig.ts
let store$4;
const DEFAULT_CONFIG = {
	lang: void 0,
	message: void 0,
	abortEarly: void 0,
	abortPipeEarly: void 0
};
/**
* Sets the global configuration.
*
* @param config The configuration.
*/
function setGlobalConfig(config$1) {
	store$4 = {
		...store$4,
		...config$1
	};
}
/**
* Returns the global configuration.
*
* @param config The config to merge.
*
* @returns The configuration.
*/
/* @__NO_SIDE_EFFECTS__ */
function getGlobalConfig(config$1) {
	if (!config$1 && !store$4) return DEFAULT_CONFIG;
	return {
		lang: config$1?.lang ?? store$4?.lang,
		message: config$1?.message,
		abortEarly: config$1?.abortEarly ?? store$4?.abortEarly,
		abortPipeEarly: config$1?.abortPipeEarly ?? store$4?.abortPipeEarly
	};
}
/**
* Deletes the global configuration.
*/
function deleteGlobalConfig() {
	store$4 = void 0;
}

//#endregion
//#region src/storages/globalMessage/globalMessage.ts
let store$3;
/**
* Sets a global error message.
*
* @param message The error message.
* @param lang The language of the message.
*/
function setGlobalMessage(message$1, lang) {
	if (!store$3) store$3 = /* @__PURE__ */ new Map();
	store$3.set(lang, message$1);
}
/**
* Returns a global error message.
*
* @param lang The language of the message.
*
* @returns The error message.
*/
/* @__NO_SIDE_EFFECTS__ */
function getGlobalMessage(lang) {
	return store$3?.get(lang);
}
/**
* Deletes a global error message.
*
* @param lang The language of the message.
*/
function deleteGlobalMessage(lang) {
	store$3?.delete(lang);
}

//#endregion
//#region src/storages/schemaMessage/schemaMessage.ts
let store$2;
/**
* Sets a schema error message.
*
* @param message The error message.
* @param lang The language of the message.
*/
function setSchemaMessage(message$1, lang) {
	if (!store$2) store$2 = /* @__PURE__ */ new Map();
	store$2.set(lang, message$1);
}
/**
* Returns a schema error message.
*
* @param lang The language of the message.
*
* @returns The error message.
*/
/* @__NO_SIDE_EFFECTS__ */
function getSchemaMessage(lang) {
	return store$2?.get(lang);
}
/**
* Deletes a schema error message.
*
* @param lang The language of the message.
*/
function deleteSchemaMessage(lang) {
	store$2?.delete(lang);
}

//#endregion
//#region src/storages/specificMessage/specificMessage.ts
let store$1;
/**
* Sets a specific error message.
*
* @param reference The identifier reference.
* @param message The error message.
* @param lang The language of the message.
*/
function setSpecificMessage(reference, message$1, lang) {
	if (!store$1) store$1 = /* @__PURE__ */ new Map();
	if (!store$1.get(reference)) store$1.set(reference, /* @__PURE__ */ new Map());
	store$1.get(reference).set(lang, message$1);
}
/**
* Returns a specific error message.
*
* @param reference The identifier reference.
* @param lang The language of the message.
*
* @returns The error message.
*/
/* @__NO_SIDE_EFFECTS__ */
function getSpecificMessage(reference, lang) {
	return store$1?.get(reference)?.get(lang);
}
/**
* Deletes a specific error message.
*
* @param reference The identifier reference.
* @param lang The language of the message.
*/
function deleteSpecificMessage(reference, lang) {
	store$1?.get(reference)?.delete(lang);
}

//#endregion
//#region src/utils/_stringify/_stringify.ts
/**
* Stringifies an unknown input to a literal or type string.
*
* @param input The unknown input.
*
* @returns A literal or type string.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _stringify(input) {
	const type = typeof input;
	if (type === "string") return `"${input}"`;
	if (type === "number" || type === "bigint" || type === "boolean") return `${input}`;
	if (type === "object" || type === "function") return (input && Object.getPrototypeOf(input)?.constructor?.name) ?? "null";
	return type;
}

//#endregion
//#region src/utils/_addIssue/_addIssue.ts
/**
* Adds an issue to the dataset.
*
* @param context The issue context.
* @param label The issue label.
* @param dataset The input dataset.
* @param config The configuration.
* @param other The optional props.
*
* @internal
*/
function _addIssue(context, label, dataset, config$1, other) {
	const input = other && "input" in other ? other.input : dataset.value;
	const expected = other?.expected ?? context.expects ?? null;
	const received = other?.received ?? /* @__PURE__ */ _stringify(input);
	const issue = {
		kind: context.kind,
		type: context.type,
		input,
		expected,
		received,
		message: `Invalid ${label}: ${expected ? `Expected ${expected} but r` : "R"}eceived ${received}`,
		requirement: context.requirement,
		path: other?.path,
		issues: other?.issues,
		lang: config$1.lang,
		abortEarly: config$1.abortEarly,
		abortPipeEarly: config$1.abortPipeEarly
	};
	const isSchema = context.kind === "schema";
	const message$1 = other?.message ?? context.message ?? /* @__PURE__ */ getSpecificMessage(context.reference, issue.lang) ?? (isSchema ? /* @__PURE__ */ getSchemaMessage(issue.lang) : null) ?? config$1.message ?? /* @__PURE__ */ getGlobalMessage(issue.lang);
	if (message$1 !== void 0) issue.message = typeof message$1 === "function" ? message$1(issue) : message$1;
	if (isSchema) dataset.typed = false;
	if (dataset.issues) dataset.issues.push(issue);
	else dataset.issues = [issue];
}

//#endregion
//#region src/utils/_cloneDataset/_cloneDataset.ts
/**
* Creates a shallow copy of a dataset.
*
* Hint: The `value` is copied by reference, but the `issues` array, its issues
* and their `path` arrays are cloned to avoid reusing mutable dataset state
* across multiple runs. Mutating a returned object or array value can
* therefore affect later cache hits that reuse the same cached output.
*
* @param dataset The output dataset.
*
* @returns The copied output dataset.
*/
/* @__NO_SIDE_EFFECTS__ */
function _cloneDataset(dataset) {
	return {
		typed: dataset.typed,
		value: dataset.value,
		issues: dataset.issues?.map((issue) => ({
			...issue,
			path: issue.path && [...issue.path]
		}))
	};
}

//#endregion
//#region src/utils/_formatCase/_formatCase.ts
/**
* Splits a string into lowercase words and rejoins them with the given
* separator and capitalization rules.
*
* Words are separated by `_`, `-` and ASCII whitespace, as well as by case
* and acronym boundaries. Whether the first or subsequent words are
* capitalized is controlled by `capFirst` and `capRest`.
*
* Hint: Implemented in a single pass that emits directly to the result
* string to avoid an intermediate `string[]` allocation. ASCII chars are
* classified via char codes to skip `.toLowerCase()` and `.toUpperCase()`
* method calls in the common case.
*
* Hint: Digits are treated as a separate character class, so `item2Name`
* yields `item2` and `name` rather than `item`, `2` and `name`.
*
* @param input The input string.
* @param separator The string inserted between words.
* @param capFirst Whether to capitalize the first word.
* @param capRest Whether to capitalize subsequent words.
*
* @returns The formatted string.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _formatCase(input, separator, capFirst, capRest) {
	let result = "";
	let firstWord = true;
	let start = 0;
	let prev = 0;
	let prevPrev = 0;
	let prevStart = 0;
	const flush = (end) => {
		if (end > start) {
			let word = input.slice(start, end).toLowerCase();
			if (firstWord ? capFirst : capRest) {
				const firstCode = word.charCodeAt(0);
				if (firstCode >= 97 && firstCode <= 122) word = String.fromCharCode(firstCode - 32) + word.slice(1);
				else {
					const charLen = firstCode >= 55296 && firstCode <= 56319 ? 2 : 1;
					word = word.slice(0, charLen).toUpperCase() + word.slice(charLen);
				}
			}
			result += firstWord ? word : separator + word;
			firstWord = false;
		}
	};
	for (let index = 0; index < input.length; index++) {
		const code = input.charCodeAt(index);
		let type;
		let charLen = 1;
		if (code === 32 || code === 9 || code === 10 || code === 11 || code === 12 || code === 13 || code === 45 || code === 95) {
			flush(index);
			start = index + 1;
			type = 0;
		} else if (code < 128) type = code >= 65 && code <= 90 ? 1 : code >= 97 && code <= 122 ? 2 : 3;
		else {
			const char = String.fromCodePoint(input.codePointAt(index));
			charLen = char.length;
			const charLower = char.toLowerCase();
			type = charLower === char.toUpperCase() ? 3 : char === charLower ? 2 : 1;
		}
		if (type === 1 && (prev === 2 || prev === 3) && index > start) {
			flush(index);
			start = index;
		} else if (type === 2 && prev === 1 && prevPrev === 1 && prevStart > start) {
			flush(prevStart);
			start = prevStart;
		}
		prevPrev = prev;
		prev = type;
		prevStart = index;
		index += charLen - 1;
	}
	flush(input.length);
	return result;
}

//#endregion
//#region src/utils/_getByteCount/_getByteCount.ts
let textEncoder;
/**
* Returns the byte count of the input.
*
* @param input The input to be measured.
*
* @returns The byte count.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _getByteCount(input) {
	if (!textEncoder) textEncoder = new TextEncoder();
	return textEncoder.encode(input).length;
}

//#endregion
//#region src/utils/_getCodePointCount/_getCodePointCount.ts
/**
* Returns the code point count of the input.
*
* @param input The input to be measured.
*
* @returns The code point count.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _getCodePointCount(input) {
	let count = input.length;
	const lengthMinus1 = input.length - 1;
	for (let i = 0; i < lengthMinus1;) if (input.codePointAt(i) <= 65535) i++;
	else {
		i += 2;
		count--;
	}
	return count;
}

//#endregion
//#region src/utils/_getGraphemeCount/_getGraphemeCount.ts
let segmenter;
/**
* Returns the grapheme count of the input.
*
* @param input The input to be measured.
*
* @returns The grapheme count.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _getGraphemeCount(input) {
	if (!segmenter) segmenter = new Intl.Segmenter();
	const segments = segmenter.segment(input);
	let count = 0;
	for (const _ of segments) count++;
	return count;
}

//#endregion
//#region src/utils/_getLastMetadata/_getLastMetadata.ts
/**
* Returns the last top-level value of a given metadata type from a schema
* using a breadth-first search that starts with the last item in the pipeline.
*
* @param schema The schema to search.
* @param type The metadata type.
*
* @returns The value, if any.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _getLastMetadata(schema, type) {
	if ("pipe" in schema) {
		const nestedSchemas = [];
		for (let index = schema.pipe.length - 1; index >= 0; index--) {
			const item = schema.pipe[index];
			if (item.kind === "schema" && "pipe" in item) nestedSchemas.push(item);
			else if (item.kind === "metadata" && item.type === type) return item[type];
		}
		for (const nestedSchema of nestedSchemas) {
			const result = /* @__PURE__ */ _getLastMetadata(nestedSchema, type);
			if (result !== void 0) return result;
		}
	}
}

//#endregion
//#region src/utils/_getWordCount/_getWordCount.ts
let store;
/**
* Returns the word count of the input.
*
* @param locales The locales to be used.
* @param input The input to be measured.
*
* @returns The word count.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _getWordCount(locales, input) {
	if (!store) store = /* @__PURE__ */ new Map();
	const key = String(locales);
	let segmenter$1 = store.get(key);
	if (!segmenter$1) {
		segmenter$1 = new Intl.Segmenter(locales, { granularity: "word" });
		store.set(key, segmenter$1);
	}
	const segments = segmenter$1.segment(input);
	let count = 0;
	for (const segment of segments) if (segment.isWordLike) count++;
	return count;
}

//#endregion
//#region src/utils/_isLuhnAlgo/_isLuhnAlgo.ts
/**
* Checks whether a string with numbers corresponds to the luhn algorithm.
*
* @param input The input to be checked.
*
* @returns Whether input is valid.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _isLuhnAlgo(input) {
	let index = input.length;
	let bit = 1;
	let sum = 0;
	while (index) {
		const charCode = input.charCodeAt(--index);
		if (charCode >= 48 && charCode <= 57) {
			const value$1 = charCode - 48;
			bit ^= 1;
			sum += bit ? value$1 > 4 ? value$1 * 2 - 9 : value$1 * 2 : value$1;
		}
	}
	return sum % 10 === 0;
}

//#endregion
//#region src/utils/_isSameValueZero/_isSameValueZero.ts
/**
* Compares two values using the SameValueZero algorithm, which treats `NaN`
* as equal to itself unlike `===`.
*
* @param value1 The first value.
* @param value2 The second value.
*
* @returns Whether the values are equal.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _isSameValueZero(value1, value2) {
	return value1 === value2 || Number.isNaN(value1) && Number.isNaN(value2);
}

//#endregion
//#region src/utils/_isValidObjectKey/_isValidObjectKey.ts
/**
* Disallows inherited object properties and prevents object prototype
* pollution by disallowing certain keys.
*
* @param object The object to check.
* @param key The key to check.
*
* @returns Whether the key is allowed.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _isValidObjectKey(object$1, key) {
	return Object.prototype.hasOwnProperty.call(object$1, key) && key !== "__proto__" && key !== "prototype" && key !== "constructor";
}

//#endregion
//#region src/utils/_isValueMatch/_isValueMatch.ts
/**
* Checks whether a value matches a value action requirement.
*
* @param requirement The value action requirement.
* @param value The value to check.
*
* @returns Whether the value matches the requirement.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _isValueMatch(requirement, value$1) {
	return Number.isNaN(requirement) && Number.isNaN(value$1) || requirement <= value$1 && requirement >= value$1;
}

//#endregion
//#region src/utils/_joinExpects/_joinExpects.ts
/**
* Joins multiple `expects` values with the given separator.
*
* @param values The `expects` values.
* @param separator The separator.
*
* @returns The joined `expects` property.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _joinExpects(values$1, separator) {
	const list = [...new Set(values$1)];
	if (list.length > 1) return `(${list.join(` ${separator} `)})`;
	return list[0] ?? "never";
}

//#endregion
//#region src/utils/_standardSchema/_standardSchema.ts
/**
* Eagerly creates and attaches the Standard Schema properties of a schema.
*
* Hint: The contextual `this` type includes the standard properties that are
* attached before the schema is returned.
*
* @param schema The schema to attach standard properties to.
*
* @returns The schema with standard properties attached.
*
* @internal
*/
function _standardSchema(schema) {
	schema["~standard"] = {
		version: 1,
		vendor: "valibot",
		validate: (value$1) => schema["~run"]({ value: value$1 }, /* @__PURE__ */ getGlobalConfig())
	};
	return schema;
}

//#endregion
//#region src/utils/entriesFromList/entriesFromList.ts
/**
* Creates an object entries definition from a list of keys and a schema.
*
* @param list A list of keys.
* @param schema The schema of the keys.
*
* @returns The object entries.
*/
/* @__NO_SIDE_EFFECTS__ */
function entriesFromList(list, schema) {
	const entries$1 = {};
	for (const key of list) entries$1[key] = schema;
	return entries$1;
}

//#endregion
//#region src/utils/entriesFromObjects/entriesFromObjects.ts
/* @__NO_SIDE_EFFECTS__ */
function entriesFromObjects(schemas) {
	const entries$1 = {};
	for (const schema of schemas) Object.assign(entries$1, schema.entries);
	return entries$1;
}

//#endregion
//#region src/utils/getDotPath/getDotPath.ts
/* @__NO_SIDE_EFFECTS__ */
function getDotPath(issue) {
	if (issue.path) {
		let key = "";
		let separator = "";
		for (const item of issue.path) if (typeof item.key === "string" || typeof item.key === "number") {
			key += `${separator}${item.key}`;
			separator = ".";
		} else return null;
		return key;
	}
	return null;
}

//#endregion
//#region src/utils/isOfKind/isOfKind.ts
/**
* A generic type guard to check the kind of an object.
*
* @param kind The kind to check for.
* @param object The object to check.
*
* @returns Whether it matches.
*/
/* @__NO_SIDE_EFFECTS__ */
function isOfKind(kind, object$1) {
	return object$1.kind === kind;
}

//#endregion
//#region src/utils/isOfType/isOfType.ts
/**
* A generic type guard to check the type of an object.
*
* @param type The type to check for.
* @param object The object to check.
*
* @returns Whether it matches.
*/
/* @__NO_SIDE_EFFECTS__ */
function isOfType(type, object$1) {
	return object$1.type === type;
}

//#endregion
//#region src/utils/ValiError/ValiError.ts
/**
* A Valibot error with useful information.
*/
var ValiError = class extends Error {
	/**
	* Creates a Valibot error with useful information.
	*
	* @param issues The error issues.
	*/
	constructor(issues) {
		super(issues[0].message);
		this.name = "ValiError";
		this.issues = issues;
	}
};

//#endregion
//#region src/utils/isValiError/isValiError.ts
/**
* A type guard to check if an error is a ValiError.
*
* @param error The error to check.
*
* @returns Whether its a ValiError.
*/
/* @__NO_SIDE_EFFECTS__ */
function isValiError(error) {
	return error instanceof ValiError;
}

//#endregion
//#region src/actions/args/args.ts
/* @__NO_SIDE_EFFECTS__ */
function args(schema) {
	return {
		kind: "transformation",
		type: "args",
		reference: args,
		async: false,
		schema,
		"~run"(dataset, config$1) {
			const func = dataset.value;
			dataset.value = (...args_) => {
				const argsDataset = this.schema["~run"]({ value: args_ }, config$1);
				if (argsDataset.issues) throw new ValiError(argsDataset.issues);
				return func(...argsDataset.value);
			};
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/args/argsAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function argsAsync(schema) {
	return {
		kind: "transformation",
		type: "args",
		reference: argsAsync,
		async: false,
		schema,
		"~run"(dataset, config$1) {
			const func = dataset.value;
			dataset.value = async (...args$1) => {
				const argsDataset = await schema["~run"]({ value: args$1 }, config$1);
				if (argsDataset.issues) throw new ValiError(argsDataset.issues);
				return func(...argsDataset.value);
			};
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/await/awaitAsync.ts
/**
* Creates an await transformation action.
*
* @returns An await action.
*/
/* @__NO_SIDE_EFFECTS__ */
function awaitAsync() {
	return {
		kind: "transformation",
		type: "await",
		reference: awaitAsync,
		async: true,
		async "~run"(dataset) {
			dataset.value = await dataset.value;
			return dataset;
		}
	};
}

//#endregion
//#region src/regex.ts
/**
* [Base64](https://en.wikipedia.org/wiki/Base64) regex.
*
* Hint: We decided against the `i` flag to avoid matching non-ASCII characters.
* The group is written out instead of using `{4}` because V8 otherwise throws a
* `RangeError` for inputs longer than a few megabytes.
*/
const BASE64_REGEX = /^(?:[\da-zA-Z+/][\da-zA-Z+/][\da-zA-Z+/][\da-zA-Z+/])*(?:[\da-zA-Z+/]{2}==|[\da-zA-Z+/]{3}=)?$/u;
/**
* [BIC](https://en.wikipedia.org/wiki/ISO_9362) regex.
*/
const BIC_REGEX = /^[A-Z]{6}(?!00)[\dA-Z]{2}(?:[\dA-Z]{3})?$/u;
/**
* [Cuid2](https://github.com/paralleldrive/cuid2) regex.
*/
const CUID2_REGEX = /^[a-z][\da-z]*$/u;
/**
* [Decimal](https://en.wikipedia.org/wiki/Decimal) regex.
*/
const DECIMAL_REGEX = /^[+-]?(?:\d*\.)?\d+$/u;
/**
* [Digits](https://en.wikipedia.org/wiki/Numerical_digit) regex.
*/
const DIGITS_REGEX = /^\d+$/u;
/**
* [Domain name](https://en.wikipedia.org/wiki/Domain_name) regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
* ASCII-only validation. Internationalized domain names (IDNs) are not
* supported, including Punycode-encoded labels.
*/
const DOMAIN_REGEX = /^(?=.{1,253}$)(?:(?![Xx][Nn]--)[A-Za-z0-9](?:[A-Za-z0-9-]{0,61}[A-Za-z0-9])?\.)+[A-Za-z]{2,63}$/u;
/**
* [Email address](https://en.wikipedia.org/wiki/Email_address) regex.
*
* Hint: We decided against the `i` flag to avoid matching non-ASCII characters.
*/
const EMAIL_REGEX = /^[\w+-]+(?:\.[\w+-]+)*@[\da-zA-Z]+(?:[.-][\da-zA-Z]+)*\.[a-zA-Z]{2,}$/u;
/**
* Emoji regex from [emoji-regex-xs](https://github.com/slevithan/emoji-regex-xs) v1.0.0 (MIT license).
*
* Hint: We decided against the newer `/^\p{RGI_Emoji}+$/v` regex because it is
* not supported in older runtimes and does not match all emoji.
*/
const EMOJI_REGEX = /^(?:[\u{1F1E6}-\u{1F1FF}]{2}|\u{1F3F4}[\u{E0061}-\u{E007A}]{2}[\u{E0030}-\u{E0039}\u{E0061}-\u{E007A}]{1,3}\u{E007F}|(?:\p{Emoji}\uFE0F\u20E3?|\p{Emoji_Modifier_Base}\p{Emoji_Modifier}?|(?![\p{Emoji_Modifier_Base}\u{1F1E6}-\u{1F1FF}])\p{Emoji_Presentation})(?:\u200D(?:\p{Emoji}\uFE0F\u20E3?|\p{Emoji_Modifier_Base}\p{Emoji_Modifier}?|(?![\p{Emoji_Modifier_Base}\u{1F1E6}-\u{1F1FF}])\p{Emoji_Presentation}))*)+$/u;
/**
* [Hexadecimal](https://en.wikipedia.org/wiki/Hexadecimal) regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
*/
const HEXADECIMAL_REGEX = /^(?:0[hHxX])?[\da-fA-F]+$/u;
/**
* [Hex color](https://en.wikipedia.org/wiki/Web_colors#Hex_triplet) regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
*/
const HEX_COLOR_REGEX = /^#(?:[\da-fA-F]{3,4}|[\da-fA-F]{6}|[\da-fA-F]{8})$/u;
/**
* [IMEI](https://en.wikipedia.org/wiki/International_Mobile_Equipment_Identity) regex.
*/
const IMEI_REGEX = /^\d{15}$|^\d{2}-\d{6}-\d{6}-\d$/u;
/**
* [IPv4](https://en.wikipedia.org/wiki/IPv4) regex.
*/
const IPV4_REGEX = /^(?:(?:[1-9]|1\d|2[0-4])?\d|25[0-5])(?:\.(?:(?:[1-9]|1\d|2[0-4])?\d|25[0-5])){3}$/u;
/**
* [IPv6](https://en.wikipedia.org/wiki/IPv6) regex.
*
* Hint: We decided against the `i` flag to avoid matching non-ASCII characters.
*/
const IPV6_REGEX = /^(?:(?:[\da-fA-F]{1,4}:){7}[\da-fA-F]{1,4}|(?:[\da-fA-F]{1,4}:){1,7}:|(?:[\da-fA-F]{1,4}:){1,6}:[\da-fA-F]{1,4}|(?:[\da-fA-F]{1,4}:){1,5}(?::[\da-fA-F]{1,4}){1,2}|(?:[\da-fA-F]{1,4}:){1,4}(?::[\da-fA-F]{1,4}){1,3}|(?:[\da-fA-F]{1,4}:){1,3}(?::[\da-fA-F]{1,4}){1,4}|(?:[\da-fA-F]{1,4}:){1,2}(?::[\da-fA-F]{1,4}){1,5}|[\da-fA-F]{1,4}:(?::[\da-fA-F]{1,4}){1,6}|:(?:(?::[\da-fA-F]{1,4}){1,7}|:)|[fF][eE]80:(?::[\da-fA-F]{0,4}){0,4}%[\da-zA-Z]+|::(?:[fF]{4}(?::0{1,4})?:)?(?:(?:25[0-5]|(?:2[0-4]|1?\d)?\d)\.){3}(?:25[0-5]|(?:2[0-4]|1?\d)?\d)|(?:[\da-fA-F]{1,4}:){1,4}:(?:(?:25[0-5]|(?:2[0-4]|1?\d)?\d)\.){3}(?:25[0-5]|(?:2[0-4]|1?\d)?\d))$/u;
/**
* [IP](https://en.wikipedia.org/wiki/IP_address) regex.
*
* Hint: We decided against the `i` flag to avoid matching non-ASCII characters.
*/
const IP_REGEX = /^(?:(?:[1-9]|1\d|2[0-4])?\d|25[0-5])(?:\.(?:(?:[1-9]|1\d|2[0-4])?\d|25[0-5])){3}$|^(?:(?:[\da-fA-F]{1,4}:){7}[\da-fA-F]{1,4}|(?:[\da-fA-F]{1,4}:){1,7}:|(?:[\da-fA-F]{1,4}:){1,6}:[\da-fA-F]{1,4}|(?:[\da-fA-F]{1,4}:){1,5}(?::[\da-fA-F]{1,4}){1,2}|(?:[\da-fA-F]{1,4}:){1,4}(?::[\da-fA-F]{1,4}){1,3}|(?:[\da-fA-F]{1,4}:){1,3}(?::[\da-fA-F]{1,4}){1,4}|(?:[\da-fA-F]{1,4}:){1,2}(?::[\da-fA-F]{1,4}){1,5}|[\da-fA-F]{1,4}:(?::[\da-fA-F]{1,4}){1,6}|:(?:(?::[\da-fA-F]{1,4}){1,7}|:)|[fF][eE]80:(?::[\da-fA-F]{0,4}){0,4}%[\da-zA-Z]+|::(?:[fF]{4}(?::0{1,4})?:)?(?:(?:25[0-5]|(?:2[0-4]|1?\d)?\d)\.){3}(?:25[0-5]|(?:2[0-4]|1?\d)?\d)|(?:[\da-fA-F]{1,4}:){1,4}:(?:(?:25[0-5]|(?:2[0-4]|1?\d)?\d)\.){3}(?:25[0-5]|(?:2[0-4]|1?\d)?\d))$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) date regex.
*/
const ISO_DATE_REGEX = /^\d{4}-(?:0[1-9]|1[0-2])-(?:[12]\d|0[1-9]|3[01])$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) date-time regex.
*/
const ISO_DATE_TIME_REGEX = /^\d{4}-(?:0[1-9]|1[0-2])-(?:[12]\d|0[1-9]|3[01])[T ](?:0\d|1\d|2[0-3]):[0-5]\d$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) date-time with seconds regex.
*/
const ISO_DATE_TIME_SECOND_REGEX = /^\d{4}-(?:0[1-9]|1[0-2])-(?:[12]\d|0[1-9]|3[01])[T ](?:0\d|1\d|2[0-3])(?::[0-5]\d){2}$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) time regex.
*/
const ISO_TIME_REGEX = /^(?:0\d|1\d|2[0-3]):[0-5]\d$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) time with seconds regex.
*/
const ISO_TIME_SECOND_REGEX = /^(?:0\d|1\d|2[0-3])(?::[0-5]\d){2}$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) timestamp regex. Allows a
* space as a date/time separator and an optional space before the UTC offset.
*/
const ISO_TIMESTAMP_REGEX = /^\d{4}-(?:0[1-9]|1[0-2])-(?:[12]\d|0[1-9]|3[01])[T ](?:0\d|1\d|2[0-3])(?::[0-5]\d){2}(?:\.\d{1,9})?(?:Z| ?[+-](?:0\d|1\d|2[0-3])(?::?[0-5]\d)?)$/u;
/**
* [ISO 8601](https://en.wikipedia.org/wiki/ISO_8601) week regex.
*/
const ISO_WEEK_REGEX = /^\d{4}-W(?:0[1-9]|[1-4]\d|5[0-3])$/u;
/**
* [JWS compact serialization](https://datatracker.ietf.org/doc/html/rfc7515#section-3.1)
* regex.
*
* Hint: Empty payload and signature segments are allowed because the
* Base64URL-encoded representation of an empty octet sequence is an empty
* string. The groups are written out instead of using `{4}` because V8
* otherwise throws a `RangeError` for inputs longer than a few megabytes.
*/
const JWS_COMPACT_REGEX = /^(?:[\w-]{2,3}|(?:[\w-][\w-][\w-][\w-])+(?:[\w-]{2,3})?)\.(?:[\w-]{2,3}|(?:[\w-][\w-][\w-][\w-])+(?:[\w-]{2,3})?)?\.(?:[\w-]{2,3}|(?:[\w-][\w-][\w-][\w-])+(?:[\w-]{2,3})?)?$/u;
/**
* [ISRC](https://en.wikipedia.org/wiki/International_Standard_Recording_Code) regex.
*/
const ISRC_REGEX = /^(?:[A-Z]{2}[A-Z\d]{3}\d{7}|[A-Z]{2}-[A-Z\d]{3}-\d{2}-\d{5})$/u;
/**
* [KSUID](https://github.com/segmentio/ksuid) regex.
*/
const KSUID_REGEX = /^[a-zA-Z0-9]{27}$/u;
/**
* [MAC](https://en.wikipedia.org/wiki/MAC_address) 48 bit regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
*/
const MAC48_REGEX = /^(?:[\da-fA-F]{2}:){5}[\da-fA-F]{2}$|^(?:[\da-fA-F]{2}-){5}[\da-fA-F]{2}$|^(?:[\da-fA-F]{4}\.){2}[\da-fA-F]{4}$/u;
/**
* [MAC](https://en.wikipedia.org/wiki/MAC_address) 64 bit regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
*/
const MAC64_REGEX = /^(?:[\da-fA-F]{2}:){7}[\da-fA-F]{2}$|^(?:[\da-fA-F]{2}-){7}[\da-fA-F]{2}$|^(?:[\da-fA-F]{4}\.){3}[\da-fA-F]{4}$|^(?:[\da-fA-F]{4}:){3}[\da-fA-F]{4}$/u;
/**
* [MAC](https://en.wikipedia.org/wiki/MAC_address) regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
*/
const MAC_REGEX = /^(?:[\da-fA-F]{2}:){5}[\da-fA-F]{2}$|^(?:[\da-fA-F]{2}-){5}[\da-fA-F]{2}$|^(?:[\da-fA-F]{4}\.){2}[\da-fA-F]{4}$|^(?:[\da-fA-F]{2}:){7}[\da-fA-F]{2}$|^(?:[\da-fA-F]{2}-){7}[\da-fA-F]{2}$|^(?:[\da-fA-F]{4}\.){3}[\da-fA-F]{4}$|^(?:[\da-fA-F]{4}:){3}[\da-fA-F]{4}$/u;
/**
* [Nano ID](https://github.com/ai/nanoid) regex.
*/
const NANO_ID_REGEX = /^[\w-]+$/u;
/**
* [Octal](https://en.wikipedia.org/wiki/Octal) regex.
*/
const OCTAL_REGEX = /^(?:0[oO])?[0-7]+$/u;
/**
* [RFC 5322 email address](https://datatracker.ietf.org/doc/html/rfc5322#section-3.4.1) regex.
*
* Hint: This regex was taken from the [HTML Living Standard Specification](https://html.spec.whatwg.org/multipage/input.html#valid-e-mail-address) and does not perfectly represent RFC 5322.
*/
const RFC_EMAIL_REGEX = /^[a-zA-Z0-9.!#$%&'*+\/=?^_`{|}~-]+@[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?(?:\.[a-zA-Z0-9](?:[a-zA-Z0-9-]{0,61}[a-zA-Z0-9])?)*$/;
/**
* [Slug](https://en.wikipedia.org/wiki/Clean_URL#Slug) regex.
*/
const SLUG_REGEX = /^[\da-z]+(?:[-_][\da-z]+)*$/u;
/**
* [ULID](https://github.com/ulid/spec) regex.
*
* Hint: We decided against the `i` flag for better JSON Schema compatibility.
* Hint: The first character is restricted to `[0-7]` because the 48-bit
* timestamp cannot exceed 2^48-1, making the maximum valid ULID
* `7ZZZZZZZZZZZZZZZZZZZZZZZZZ` in Crockford's Base32 encoding.
*/
const ULID_REGEX = /^[0-7][\da-hjkmnp-tv-zA-HJKMNP-TV-Z]{25}$/u;
/**
* [UUID](https://en.wikipedia.org/wiki/Universally_unique_identifier) regex.
*
* Hint: Following [RFC 9562](https://www.rfc-editor.org/rfc/rfc9562), the version must be 1 to 8 and the variant must be `8`, `9`, `a` or `b`. The Nil and Max UUIDs follow neither rule but are valid as special cases.
*/
const UUID_REGEX = /^(?:[\da-f]{8}-[\da-f]{4}-[1-8][\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}|0{8}-0{4}-0{4}-0{4}-0{12}|f{8}-f{4}-f{4}-f{4}-f{12})$/iu;

//#endregion
//#region src/actions/base64/base64.ts
/* @__NO_SIDE_EFFECTS__ */
function base64(message$1) {
	return {
		kind: "validation",
		type: "base64",
		reference: base64,
		async: false,
		expects: null,
		requirement: BASE64_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "Base64", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/bic/bic.ts
/* @__NO_SIDE_EFFECTS__ */
function bic(message$1) {
	return {
		kind: "validation",
		type: "bic",
		reference: bic,
		async: false,
		expects: null,
		requirement: BIC_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "BIC", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/brand/brand.ts
/**
* Creates a brand transformation action.
*
* @param name The brand name.
*
* @returns A brand action.
*/
/* @__NO_SIDE_EFFECTS__ */
function brand(name) {
	return {
		kind: "transformation",
		type: "brand",
		reference: brand,
		async: false,
		name,
		"~run"(dataset) {
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/bytes/bytes.ts
/* @__NO_SIDE_EFFECTS__ */
function bytes(requirement, message$1) {
	return {
		kind: "validation",
		type: "bytes",
		reference: bytes,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const length$1 = /* @__PURE__ */ _getByteCount(dataset.value);
				if (length$1 !== this.requirement) _addIssue(this, "bytes", dataset, config$1, { received: `${length$1}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/check/check.ts
/* @__NO_SIDE_EFFECTS__ */
function check(requirement, message$1) {
	return {
		kind: "validation",
		type: "check",
		reference: check,
		async: false,
		expects: null,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "input", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/check/checkAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function checkAsync(requirement, message$1) {
	return {
		kind: "validation",
		type: "check",
		reference: checkAsync,
		async: true,
		expects: null,
		requirement,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (dataset.typed && !await this.requirement(dataset.value)) _addIssue(this, "input", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/checkItems/checkItems.ts
/* @__NO_SIDE_EFFECTS__ */
function checkItems(requirement, message$1) {
	return {
		kind: "validation",
		type: "check_items",
		reference: checkItems,
		async: false,
		expects: null,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) for (let index = 0; index < dataset.value.length; index++) {
				const item = dataset.value[index];
				if (!this.requirement(item, index, dataset.value)) {
					_addIssue(this, "item", dataset, config$1, {
						input: item,
						path: [{
							type: "array",
							origin: "value",
							input: dataset.value,
							key: index,
							value: item
						}]
					});
					if (config$1.abortEarly) break;
				}
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/checkItems/checkItemsAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function checkItemsAsync(requirement, message$1) {
	return {
		kind: "validation",
		type: "check_items",
		reference: checkItemsAsync,
		async: true,
		expects: null,
		requirement,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (dataset.typed) {
				const requirementResults = await Promise.all(dataset.value.map(this.requirement));
				for (let index = 0; index < dataset.value.length; index++) if (!requirementResults[index]) {
					const item = dataset.value[index];
					_addIssue(this, "item", dataset, config$1, {
						input: item,
						path: [{
							type: "array",
							origin: "value",
							input: dataset.value,
							key: index,
							value: item
						}]
					});
					if (config$1.abortEarly) break;
				}
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/codePoints/codePoints.ts
/* @__NO_SIDE_EFFECTS__ */
function codePoints(requirement, message$1) {
	return {
		kind: "validation",
		type: "code_points",
		reference: codePoints,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getCodePointCount(dataset.value);
				if (count !== this.requirement) _addIssue(this, "code points", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/creditCard/creditCard.ts
/**
* Credit card regex.
*/
const CREDIT_CARD_REGEX = /^(?:\d{13,19}|\d{4}(?: \d{3,6}){2,4}|\d{4}(?:-\d{3,6}){2,4})$/u;
/**
* Sanitize regex.
*/
const SANITIZE_REGEX = /[- ]/gu;
/**
* Provider regex list.
*/
const PROVIDER_REGEX_LIST = (/* unused pure expression or super */ null && ([
	/^3[47]\d{13}$/u,
	/^3(?:0[0-5]|[68]\d)\d{11,13}$/u,
	/^6(?:011|4[4-9]\d|5\d{2})\d{12,15}$/u,
	/^(?:2131|1800|35\d{3})\d{11}$/u,
	/^(?:5[1-5]\d{2}|222\d|22[3-9]\d|2[3-6]\d{2}|27[01]\d|2720)\d{12}$/u,
	/^(?:6[27]\d{14,17}|81\d{14,17})$/u,
	/^4\d{12}(?:\d{3,6})?$/u
]));
/* @__NO_SIDE_EFFECTS__ */
function creditCard(message$1) {
	return {
		kind: "validation",
		type: "credit_card",
		reference: creditCard,
		async: false,
		expects: null,
		requirement(input) {
			let sanitized;
			return CREDIT_CARD_REGEX.test(input) && (sanitized = input.replace(SANITIZE_REGEX, "")) && PROVIDER_REGEX_LIST.some((regex$1) => regex$1.test(sanitized)) && /* @__PURE__ */ _isLuhnAlgo(sanitized);
		},
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "credit card", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/cuid2/cuid2.ts
/* @__NO_SIDE_EFFECTS__ */
function cuid2(message$1) {
	return {
		kind: "validation",
		type: "cuid2",
		reference: cuid2,
		async: false,
		expects: null,
		requirement: CUID2_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "Cuid2", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/decimal/decimal.ts
/* @__NO_SIDE_EFFECTS__ */
function decimal(message$1) {
	return {
		kind: "validation",
		type: "decimal",
		reference: decimal,
		async: false,
		expects: null,
		requirement: DECIMAL_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "decimal", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/description/description.ts
/**
* Creates a description metadata action.
*
* @param description_ The description text.
*
* @returns A description action.
*/
/* @__NO_SIDE_EFFECTS__ */
function dist_description(description_) {
	return {
		kind: "metadata",
		type: "description",
		reference: dist_description,
		description: description_
	};
}

//#endregion
//#region src/actions/digits/digits.ts
/* @__NO_SIDE_EFFECTS__ */
function digits(message$1) {
	return {
		kind: "validation",
		type: "digits",
		reference: digits,
		async: false,
		expects: null,
		requirement: DIGITS_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "digits", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/domain/domain.ts
/* @__NO_SIDE_EFFECTS__ */
function domain(message$1) {
	return {
		kind: "validation",
		type: "domain",
		reference: domain,
		expects: null,
		async: false,
		requirement: DOMAIN_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "domain", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/email/email.ts
/* @__NO_SIDE_EFFECTS__ */
function email(message$1) {
	return {
		kind: "validation",
		type: "email",
		reference: email,
		expects: null,
		async: false,
		requirement: EMAIL_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "email", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/emoji/emoji.ts
/* @__NO_SIDE_EFFECTS__ */
function emoji(message$1) {
	return {
		kind: "validation",
		type: "emoji",
		reference: emoji,
		async: false,
		expects: null,
		requirement: EMOJI_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "emoji", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/empty/empty.ts
/* @__NO_SIDE_EFFECTS__ */
function empty(message$1) {
	return {
		kind: "validation",
		type: "empty",
		reference: empty,
		async: false,
		expects: "0",
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length > 0) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/endsWith/endsWith.ts
/* @__NO_SIDE_EFFECTS__ */
function endsWith(requirement, message$1) {
	return {
		kind: "validation",
		type: "ends_with",
		reference: endsWith,
		async: false,
		expects: `"${requirement}"`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !dataset.value.endsWith(this.requirement)) _addIssue(this, "end", dataset, config$1, { received: `"${dataset.value.slice(-this.requirement.length)}"` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/entries/entries.ts
/* @__NO_SIDE_EFFECTS__ */
function entries(requirement, message$1) {
	return {
		kind: "validation",
		type: "entries",
		reference: entries,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (!dataset.typed) return dataset;
			const count = Object.keys(dataset.value).length;
			if (dataset.typed && count !== this.requirement) _addIssue(this, "entries", dataset, config$1, { received: `${count}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/everyItem/everyItem.ts
/* @__NO_SIDE_EFFECTS__ */
function everyItem(requirement, message$1) {
	return {
		kind: "validation",
		type: "every_item",
		reference: everyItem,
		async: false,
		expects: null,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !dataset.value.every(this.requirement)) _addIssue(this, "item", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/examples/examples.ts
/**
* Creates an examples metadata action.
*
* @param examples_ The examples.
*
* @returns An examples action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function examples(examples_) {
	return {
		kind: "metadata",
		type: "examples",
		reference: examples,
		examples: examples_
	};
}

//#endregion
//#region src/actions/excludes/excludes.ts
/* @__NO_SIDE_EFFECTS__ */
function excludes(requirement, message$1) {
	const received = /* @__PURE__ */ _stringify(requirement);
	return {
		kind: "validation",
		type: "excludes",
		reference: excludes,
		async: false,
		expects: `!${received}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.includes(this.requirement)) _addIssue(this, "content", dataset, config$1, { received });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/filterItems/filterItems.ts
/* @__NO_SIDE_EFFECTS__ */
function filterItems(operation) {
	return {
		kind: "transformation",
		type: "filter_items",
		reference: filterItems,
		async: false,
		operation,
		"~run"(dataset) {
			dataset.value = dataset.value.filter(this.operation);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/findItem/findItem.ts
/* @__NO_SIDE_EFFECTS__ */
function findItem(operation) {
	return {
		kind: "transformation",
		type: "find_item",
		reference: findItem,
		async: false,
		operation,
		"~run"(dataset) {
			dataset.value = dataset.value.find(this.operation);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/finite/finite.ts
/* @__NO_SIDE_EFFECTS__ */
function finite(message$1) {
	return {
		kind: "validation",
		type: "finite",
		reference: finite,
		async: false,
		expects: null,
		requirement: Number.isFinite,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "finite", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/flavor/flavor.ts
/**
* Creates a flavor transformation action.
*
* @param name The flavor name.
*
* @returns A flavor action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function flavor(name) {
	return {
		kind: "transformation",
		type: "flavor",
		reference: flavor,
		async: false,
		name,
		"~run"(dataset) {
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/graphemes/graphemes.ts
/* @__NO_SIDE_EFFECTS__ */
function graphemes(requirement, message$1) {
	return {
		kind: "validation",
		type: "graphemes",
		reference: graphemes,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getGraphemeCount(dataset.value);
				if (count !== this.requirement) _addIssue(this, "graphemes", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/gtValue/gtValue.ts
/* @__NO_SIDE_EFFECTS__ */
function gtValue(requirement, message$1) {
	return {
		kind: "validation",
		type: "gt_value",
		reference: gtValue,
		async: false,
		expects: `>${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !(dataset.value > this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/guard/guard.ts
/* @__NO_SIDE_EFFECTS__ */
function guard(requirement, message$1) {
	return {
		kind: "transformation",
		type: "guard",
		reference: guard,
		async: false,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) {
				_addIssue(this, "input", dataset, config$1);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/hash/hash.ts
/**
* Hash lengths object.
*/
const HASH_LENGTHS = {
	md4: 32,
	md5: 32,
	sha1: 40,
	sha256: 64,
	sha384: 96,
	sha512: 128,
	ripemd128: 32,
	ripemd160: 40,
	tiger128: 32,
	tiger160: 40,
	tiger192: 48,
	crc32: 8,
	crc32b: 8,
	adler32: 8
};
/* @__NO_SIDE_EFFECTS__ */
function hash(types, message$1) {
	return {
		kind: "validation",
		type: "hash",
		reference: hash,
		expects: null,
		async: false,
		requirement: RegExp(types.map((type) => `^[a-fA-F0-9]{${HASH_LENGTHS[type]}}$`).join("|"), "u"),
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "hash", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/hexadecimal/hexadecimal.ts
/* @__NO_SIDE_EFFECTS__ */
function hexadecimal(message$1) {
	return {
		kind: "validation",
		type: "hexadecimal",
		reference: hexadecimal,
		async: false,
		expects: null,
		requirement: HEXADECIMAL_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "hexadecimal", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/hexColor/hexColor.ts
/* @__NO_SIDE_EFFECTS__ */
function hexColor(message$1) {
	return {
		kind: "validation",
		type: "hex_color",
		reference: hexColor,
		async: false,
		expects: null,
		requirement: HEX_COLOR_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "hex color", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/imei/imei.ts
/* @__NO_SIDE_EFFECTS__ */
function imei(message$1) {
	return {
		kind: "validation",
		type: "imei",
		reference: imei,
		async: false,
		expects: null,
		requirement(input) {
			return IMEI_REGEX.test(input) && /* @__PURE__ */ _isLuhnAlgo(input);
		},
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "IMEI", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/includes/includes.ts
/* @__NO_SIDE_EFFECTS__ */
function includes(requirement, message$1) {
	const expects = /* @__PURE__ */ _stringify(requirement);
	return {
		kind: "validation",
		type: "includes",
		reference: includes,
		async: false,
		expects,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !dataset.value.includes(this.requirement)) _addIssue(this, "content", dataset, config$1, { received: `!${expects}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/integer/integer.ts
/* @__NO_SIDE_EFFECTS__ */
function integer(message$1) {
	return {
		kind: "validation",
		type: "integer",
		reference: integer,
		async: false,
		expects: null,
		requirement: Number.isInteger,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "integer", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ip/ip.ts
/* @__NO_SIDE_EFFECTS__ */
function ip(message$1) {
	return {
		kind: "validation",
		type: "ip",
		reference: ip,
		async: false,
		expects: null,
		requirement: IP_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "IP", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ipv4/ipv4.ts
/* @__NO_SIDE_EFFECTS__ */
function ipv4(message$1) {
	return {
		kind: "validation",
		type: "ipv4",
		reference: ipv4,
		async: false,
		expects: null,
		requirement: IPV4_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "IPv4", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ipv6/ipv6.ts
/* @__NO_SIDE_EFFECTS__ */
function ipv6(message$1) {
	return {
		kind: "validation",
		type: "ipv6",
		reference: ipv6,
		async: false,
		expects: null,
		requirement: IPV6_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "IPv6", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isbn/utils/_isIsbn10.ts
/**
* [Validates an ISBN-10](https://en.wikipedia.org/wiki/ISBN#ISBN-10_check_digits).
*
* @param input The input value.
*
* @returns `true` if the input is a valid ISBN-10, `false` otherwise.
*
* @internal
*/
function _isIsbn10(input) {
	let sum = 0;
	for (let i = 0; i < 10; i++) {
		const charCode = input.charCodeAt(i);
		if (charCode === 88) sum += 10 * (10 - i);
		else if (charCode >= 48 && charCode <= 57) sum += (charCode - 48) * (10 - i);
		else return false;
	}
	return sum % 11 === 0;
}

//#endregion
//#region src/actions/isbn/utils/_isIsbn13.ts
/**
* [Validates an ISBN-13](https://en.wikipedia.org/wiki/ISBN#ISBN-13_check_digit_calculation).
*
* @param input The input value.
*
* @returns `true` if the input is a valid ISBN-13, `false` otherwise.
*
* @internal
*/
function _isIsbn13(input) {
	let sum = 0;
	for (let i = 0; i < 13; i++) {
		const charCode = input.charCodeAt(i);
		if (charCode < 48 || charCode > 57) return false;
		sum += (charCode - 48) * (i % 2 === 0 ? 1 : 3);
	}
	return sum % 10 === 0;
}

//#endregion
//#region src/actions/isbn/isbn.ts
/**
* ISBN separator regex.
*/
const ISBN_SEPARATOR_REGEX = /[- ]/gu;
/**
* ISBN-10 detection regex.
*/
const ISBN_10_DETECTION_REGEX = /^\d{9}[\dX]$/u;
/**
* ISBN-13 detection regex (978 or 979 prefix).
*/
const ISBN_13_DETECTION_REGEX = /^97[89]\d{10}$/u;
/* @__NO_SIDE_EFFECTS__ */
function isbn(message$1) {
	return {
		kind: "validation",
		type: "isbn",
		reference: isbn,
		async: false,
		expects: null,
		requirement(input) {
			const replacedInput = input.replace(ISBN_SEPARATOR_REGEX, "");
			if (ISBN_10_DETECTION_REGEX.test(replacedInput)) return _isIsbn10(replacedInput);
			else if (ISBN_13_DETECTION_REGEX.test(replacedInput)) return _isIsbn13(replacedInput);
			return false;
		},
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "ISBN", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isrc/isrc.ts
/* @__NO_SIDE_EFFECTS__ */
function isrc(message$1) {
	return {
		kind: "validation",
		type: "isrc",
		reference: isrc,
		async: false,
		expects: null,
		requirement: ISRC_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "ISRC", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoDate/isoDate.ts
/* @__NO_SIDE_EFFECTS__ */
function isoDate(message$1) {
	return {
		kind: "validation",
		type: "iso_date",
		reference: isoDate,
		async: false,
		expects: null,
		requirement: ISO_DATE_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "date", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoDateTime/isoDateTime.ts
/* @__NO_SIDE_EFFECTS__ */
function isoDateTime(message$1) {
	return {
		kind: "validation",
		type: "iso_date_time",
		reference: isoDateTime,
		async: false,
		expects: null,
		requirement: ISO_DATE_TIME_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "date-time", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoDateTimeSecond/isoDateTimeSecond.ts
/* @__NO_SIDE_EFFECTS__ */
function isoDateTimeSecond(message$1) {
	return {
		kind: "validation",
		type: "iso_date_time_second",
		reference: isoDateTimeSecond,
		async: false,
		expects: null,
		requirement: ISO_DATE_TIME_SECOND_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "date-time-second", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoTime/isoTime.ts
/* @__NO_SIDE_EFFECTS__ */
function isoTime(message$1) {
	return {
		kind: "validation",
		type: "iso_time",
		reference: isoTime,
		async: false,
		expects: null,
		requirement: ISO_TIME_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "time", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoTimeSecond/isoTimeSecond.ts
/* @__NO_SIDE_EFFECTS__ */
function isoTimeSecond(message$1) {
	return {
		kind: "validation",
		type: "iso_time_second",
		reference: isoTimeSecond,
		async: false,
		expects: null,
		requirement: ISO_TIME_SECOND_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "time-second", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoTimestamp/isoTimestamp.ts
/* @__NO_SIDE_EFFECTS__ */
function isoTimestamp(message$1) {
	return {
		kind: "validation",
		type: "iso_timestamp",
		reference: isoTimestamp,
		async: false,
		expects: null,
		requirement: ISO_TIMESTAMP_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "timestamp", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/isoWeek/isoWeek.ts
/* @__NO_SIDE_EFFECTS__ */
function isoWeek(message$1) {
	return {
		kind: "validation",
		type: "iso_week",
		reference: isoWeek,
		async: false,
		expects: null,
		requirement: ISO_WEEK_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "week", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/jwsCompact/jwsCompact.ts
/* @__NO_SIDE_EFFECTS__ */
function jwsCompact(message$1) {
	return {
		kind: "validation",
		type: "jws_compact",
		reference: jwsCompact,
		async: false,
		expects: null,
		requirement: JWS_COMPACT_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "JWS compact", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ksuid/ksuid.ts
/* @__NO_SIDE_EFFECTS__ */
function ksuid(message$1) {
	return {
		kind: "validation",
		type: "ksuid",
		reference: ksuid,
		async: false,
		expects: null,
		requirement: KSUID_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "KSUID", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/length/length.ts
/* @__NO_SIDE_EFFECTS__ */
function dist_length(requirement, message$1) {
	return {
		kind: "validation",
		type: "length",
		reference: dist_length,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length !== this.requirement) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ltValue/ltValue.ts
/* @__NO_SIDE_EFFECTS__ */
function ltValue(requirement, message$1) {
	return {
		kind: "validation",
		type: "lt_value",
		reference: ltValue,
		async: false,
		expects: `<${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !(dataset.value < this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/mac/mac.ts
/* @__NO_SIDE_EFFECTS__ */
function mac(message$1) {
	return {
		kind: "validation",
		type: "mac",
		reference: mac,
		async: false,
		expects: null,
		requirement: MAC_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "MAC", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/mac48/mac48.ts
/* @__NO_SIDE_EFFECTS__ */
function mac48(message$1) {
	return {
		kind: "validation",
		type: "mac48",
		reference: mac48,
		async: false,
		expects: null,
		requirement: MAC48_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "48-bit MAC", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/mac64/mac64.ts
/* @__NO_SIDE_EFFECTS__ */
function mac64(message$1) {
	return {
		kind: "validation",
		type: "mac64",
		reference: mac64,
		async: false,
		expects: null,
		requirement: MAC64_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "64-bit MAC", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/mapItems/mapItems.ts
/* @__NO_SIDE_EFFECTS__ */
function mapItems(operation) {
	return {
		kind: "transformation",
		type: "map_items",
		reference: mapItems,
		async: false,
		operation,
		"~run"(dataset) {
			dataset.value = dataset.value.map(this.operation);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxBytes/maxBytes.ts
/* @__NO_SIDE_EFFECTS__ */
function maxBytes(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_bytes",
		reference: maxBytes,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const length$1 = /* @__PURE__ */ _getByteCount(dataset.value);
				if (length$1 > this.requirement) _addIssue(this, "bytes", dataset, config$1, { received: `${length$1}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxCodePoints/maxCodePoints.ts
/* @__NO_SIDE_EFFECTS__ */
function maxCodePoints(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_code_points",
		reference: maxCodePoints,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getCodePointCount(dataset.value);
				if (count > this.requirement) _addIssue(this, "code points", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxEntries/maxEntries.ts
/* @__NO_SIDE_EFFECTS__ */
function maxEntries(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_entries",
		reference: maxEntries,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (!dataset.typed) return dataset;
			const count = Object.keys(dataset.value).length;
			if (dataset.typed && count > this.requirement) _addIssue(this, "entries", dataset, config$1, { received: `${count}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxGraphemes/maxGraphemes.ts
/* @__NO_SIDE_EFFECTS__ */
function maxGraphemes(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_graphemes",
		reference: maxGraphemes,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getGraphemeCount(dataset.value);
				if (count > this.requirement) _addIssue(this, "graphemes", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxLength/maxLength.ts
/* @__NO_SIDE_EFFECTS__ */
function maxLength(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_length",
		reference: maxLength,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length > this.requirement) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxSize/maxSize.ts
/* @__NO_SIDE_EFFECTS__ */
function maxSize(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_size",
		reference: maxSize,
		async: false,
		expects: `<=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.size > this.requirement) _addIssue(this, "size", dataset, config$1, { received: `${dataset.value.size}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxValue/maxValue.ts
/* @__NO_SIDE_EFFECTS__ */
function maxValue(requirement, message$1) {
	return {
		kind: "validation",
		type: "max_value",
		reference: maxValue,
		async: false,
		expects: `<=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !(dataset.value <= this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/maxWords/maxWords.ts
/* @__NO_SIDE_EFFECTS__ */
function maxWords(locales, requirement, message$1) {
	return {
		kind: "validation",
		type: "max_words",
		reference: maxWords,
		async: false,
		expects: `<=${requirement}`,
		locales,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getWordCount(this.locales, dataset.value);
				if (count > this.requirement) _addIssue(this, "words", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/metadata/metadata.ts
/**
* Creates a custom metadata action.
*
* @param metadata_ The metadata object.
*
* @returns A metadata action.
*/
/* @__NO_SIDE_EFFECTS__ */
function metadata(metadata_) {
	return {
		kind: "metadata",
		type: "metadata",
		reference: metadata,
		metadata: metadata_
	};
}

//#endregion
//#region src/actions/mimeType/mimeType.ts
/* @__NO_SIDE_EFFECTS__ */
function mimeType(requirement, message$1) {
	return {
		kind: "validation",
		type: "mime_type",
		reference: mimeType,
		async: false,
		expects: /* @__PURE__ */ _joinExpects(requirement.map((option) => `"${option}"`), "|"),
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.includes(dataset.value.type)) _addIssue(this, "MIME type", dataset, config$1, { received: `"${dataset.value.type}"` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minBytes/minBytes.ts
/* @__NO_SIDE_EFFECTS__ */
function minBytes(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_bytes",
		reference: minBytes,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const length$1 = /* @__PURE__ */ _getByteCount(dataset.value);
				if (length$1 < this.requirement) _addIssue(this, "bytes", dataset, config$1, { received: `${length$1}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minCodePoints/minCodePoints.ts
/* @__NO_SIDE_EFFECTS__ */
function minCodePoints(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_code_points",
		reference: minCodePoints,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getCodePointCount(dataset.value);
				if (count < this.requirement) _addIssue(this, "code points", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minEntries/minEntries.ts
/* @__NO_SIDE_EFFECTS__ */
function minEntries(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_entries",
		reference: minEntries,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (!dataset.typed) return dataset;
			const count = Object.keys(dataset.value).length;
			if (dataset.typed && count < this.requirement) _addIssue(this, "entries", dataset, config$1, { received: `${count}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minGraphemes/minGraphemes.ts
/* @__NO_SIDE_EFFECTS__ */
function minGraphemes(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_graphemes",
		reference: minGraphemes,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getGraphemeCount(dataset.value);
				if (count < this.requirement) _addIssue(this, "graphemes", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minLength/minLength.ts
/* @__NO_SIDE_EFFECTS__ */
function minLength(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_length",
		reference: minLength,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length < this.requirement) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minSize/minSize.ts
/* @__NO_SIDE_EFFECTS__ */
function minSize(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_size",
		reference: minSize,
		async: false,
		expects: `>=${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.size < this.requirement) _addIssue(this, "size", dataset, config$1, { received: `${dataset.value.size}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minValue/minValue.ts
/* @__NO_SIDE_EFFECTS__ */
function minValue(requirement, message$1) {
	return {
		kind: "validation",
		type: "min_value",
		reference: minValue,
		async: false,
		expects: `>=${requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement)}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !(dataset.value >= this.requirement)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/minWords/minWords.ts
/* @__NO_SIDE_EFFECTS__ */
function minWords(locales, requirement, message$1) {
	return {
		kind: "validation",
		type: "min_words",
		reference: minWords,
		async: false,
		expects: `>=${requirement}`,
		locales,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getWordCount(this.locales, dataset.value);
				if (count < this.requirement) _addIssue(this, "words", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/multipleOf/multipleOf.ts
/* @__NO_SIDE_EFFECTS__ */
function multipleOf(requirement, message$1) {
	return {
		kind: "validation",
		type: "multiple_of",
		reference: multipleOf,
		async: false,
		expects: `%${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value % this.requirement != 0) _addIssue(this, "multiple", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/nanoid/nanoid.ts
/* @__NO_SIDE_EFFECTS__ */
function nanoid(message$1) {
	return {
		kind: "validation",
		type: "nanoid",
		reference: nanoid,
		async: false,
		expects: null,
		requirement: NANO_ID_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "Nano ID", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/nonEmpty/nonEmpty.ts
/* @__NO_SIDE_EFFECTS__ */
function nonEmpty(message$1) {
	return {
		kind: "validation",
		type: "non_empty",
		reference: nonEmpty,
		async: false,
		expects: "!0",
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length === 0) _addIssue(this, "length", dataset, config$1, { received: "0" });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/nonTrimmed/nonTrimmed.ts
/* @__NO_SIDE_EFFECTS__ */
function nonTrimmed(message$1) {
	return {
		kind: "validation",
		type: "non_trimmed",
		reference: nonTrimmed,
		async: false,
		expects: null,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value === dataset.value.trim()) _addIssue(this, "whitespace", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/normalize/normalize.ts
/* @__NO_SIDE_EFFECTS__ */
function normalize(form) {
	return {
		kind: "transformation",
		type: "normalize",
		reference: normalize,
		async: false,
		form,
		"~run"(dataset) {
			dataset.value = dataset.value.normalize(this.form);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notBytes/notBytes.ts
/* @__NO_SIDE_EFFECTS__ */
function notBytes(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_bytes",
		reference: notBytes,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const length$1 = /* @__PURE__ */ _getByteCount(dataset.value);
				if (length$1 === this.requirement) _addIssue(this, "bytes", dataset, config$1, { received: `${length$1}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notCodePoints/notCodePoints.ts
/* @__NO_SIDE_EFFECTS__ */
function notCodePoints(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_code_points",
		reference: notCodePoints,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getCodePointCount(dataset.value);
				if (count === this.requirement) _addIssue(this, "code points", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notEntries/notEntries.ts
/* @__NO_SIDE_EFFECTS__ */
function notEntries(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_entries",
		reference: notEntries,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (!dataset.typed) return dataset;
			const count = Object.keys(dataset.value).length;
			if (dataset.typed && count === this.requirement) _addIssue(this, "entries", dataset, config$1, { received: `${count}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notGraphemes/notGraphemes.ts
/* @__NO_SIDE_EFFECTS__ */
function notGraphemes(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_graphemes",
		reference: notGraphemes,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getGraphemeCount(dataset.value);
				if (count === this.requirement) _addIssue(this, "graphemes", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notLength/notLength.ts
/* @__NO_SIDE_EFFECTS__ */
function notLength(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_length",
		reference: notLength,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.length === this.requirement) _addIssue(this, "length", dataset, config$1, { received: `${dataset.value.length}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notSize/notSize.ts
/* @__NO_SIDE_EFFECTS__ */
function notSize(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_size",
		reference: notSize,
		async: false,
		expects: `!${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.size === this.requirement) _addIssue(this, "size", dataset, config$1, { received: `${dataset.value.size}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notValue/notValue.ts
/* @__NO_SIDE_EFFECTS__ */
function notValue(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_value",
		reference: notValue,
		async: false,
		expects: requirement instanceof Date ? `!${requirement.toJSON()}` : `!${/* @__PURE__ */ _stringify(requirement)}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && /* @__PURE__ */ _isValueMatch(this.requirement, dataset.value)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notValues/notValues.ts
/* @__NO_SIDE_EFFECTS__ */
function notValues(requirement, message$1) {
	return {
		kind: "validation",
		type: "not_values",
		reference: notValues,
		async: false,
		expects: `!${/* @__PURE__ */ _joinExpects(requirement.map((value$1) => value$1 instanceof Date ? value$1.toJSON() : /* @__PURE__ */ _stringify(value$1)), "|")}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && this.requirement.some((requirement$1) => /* @__PURE__ */ _isValueMatch(requirement$1, dataset.value))) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/notWords/notWords.ts
/* @__NO_SIDE_EFFECTS__ */
function notWords(locales, requirement, message$1) {
	return {
		kind: "validation",
		type: "not_words",
		reference: notWords,
		async: false,
		expects: `!${requirement}`,
		locales,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getWordCount(this.locales, dataset.value);
				if (count === this.requirement) _addIssue(this, "words", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/octal/octal.ts
/* @__NO_SIDE_EFFECTS__ */
function octal(message$1) {
	return {
		kind: "validation",
		type: "octal",
		reference: octal,
		async: false,
		expects: null,
		requirement: OCTAL_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "octal", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/parseBoolean/parseBoolean.ts
const TRUTHY = (/* unused pure expression or super */ null && ([
	true,
	1,
	"true",
	"1",
	"yes",
	"y",
	"on",
	"enabled"
]));
const FALSY = (/* unused pure expression or super */ null && ([
	false,
	0,
	"false",
	"0",
	"no",
	"n",
	"off",
	"disabled"
]));
/* @__NO_SIDE_EFFECTS__ */
function parseBoolean(config$1, message$1) {
	const normalize$1 = (v) => typeof v === "string" ? v.toLowerCase() : v;
	const truthyRaw = config$1?.truthy ?? TRUTHY;
	const falsyRaw = config$1?.falsy ?? FALSY;
	const truthy = config$1?.truthy ? config$1.truthy.map(normalize$1) : TRUTHY;
	const falsy = config$1?.falsy ? config$1.falsy.map(normalize$1) : FALSY;
	return {
		kind: "transformation",
		type: "parse_boolean",
		reference: parseBoolean,
		expects: /* @__PURE__ */ _joinExpects([...truthyRaw, ...falsyRaw].map(_stringify), "|"),
		config: config$1,
		message: message$1,
		async: false,
		"~run"(dataset, config$2) {
			const input = normalize$1(dataset.value);
			if (truthy.includes(input)) dataset.value = true;
			else if (falsy.includes(input)) dataset.value = false;
			else {
				_addIssue(this, "boolean", dataset, config$2);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/parseJson/parseJson.ts
/* @__NO_SIDE_EFFECTS__ */
function parseJson(config$1, message$1) {
	return {
		kind: "transformation",
		type: "parse_json",
		reference: parseJson,
		config: config$1,
		message: message$1,
		async: false,
		"~run"(dataset, config$2) {
			try {
				dataset.value = JSON.parse(dataset.value, this.config?.reviver);
			} catch (error) {
				if (error instanceof Error) {
					_addIssue(this, "JSON", dataset, config$2, { received: `"${error.message}"` });
					dataset.typed = false;
				} else throw error;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/partialCheck/utils/_isPartiallyTyped/_isPartiallyTyped.ts
/**
* Checks if a dataset is partially typed.
*
* @param dataset The dataset to check.
* @param paths The paths to check.
*
* @returns Whether it is partially typed.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _isPartiallyTyped(dataset, paths) {
	if (dataset.issues) for (const path of paths) for (const issue of dataset.issues) {
		let typed = false;
		const bound = Math.min(path.length, issue.path?.length ?? 0);
		for (let index = 0; index < bound; index++) if (path[index] !== issue.path[index].key && (path[index] !== "$" || issue.path[index].type !== "array")) {
			typed = true;
			break;
		}
		if (!typed) return false;
	}
	return true;
}

//#endregion
//#region src/actions/partialCheck/partialCheck.ts
/* @__NO_SIDE_EFFECTS__ */
function partialCheck(paths, requirement, message$1) {
	return {
		kind: "validation",
		type: "partial_check",
		reference: partialCheck,
		async: false,
		expects: null,
		paths,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if ((dataset.typed || /* @__PURE__ */ _isPartiallyTyped(dataset, paths)) && !this.requirement(dataset.value)) _addIssue(this, "input", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/partialCheck/partialCheckAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function partialCheckAsync(paths, requirement, message$1) {
	return {
		kind: "validation",
		type: "partial_check",
		reference: partialCheckAsync,
		async: true,
		expects: null,
		paths,
		requirement,
		message: message$1,
		async "~run"(dataset, config$1) {
			if ((dataset.typed || /* @__PURE__ */ _isPartiallyTyped(dataset, paths)) && !await this.requirement(dataset.value)) _addIssue(this, "input", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/rawCheck/rawCheck.ts
/**
* Creates a raw check validation action.
*
* @param action The validation action.
*
* @returns A raw check action.
*/
/* @__NO_SIDE_EFFECTS__ */
function rawCheck(action) {
	return {
		kind: "validation",
		type: "raw_check",
		reference: rawCheck,
		async: false,
		expects: null,
		"~run"(dataset, config$1) {
			action({
				dataset,
				config: config$1,
				addIssue: (info) => _addIssue(this, info?.label ?? "input", dataset, config$1, info)
			});
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/rawCheck/rawCheckAsync.ts
/**
* Creates a raw check validation action.
*
* @param action The validation action.
*
* @returns A raw check action.
*/
/* @__NO_SIDE_EFFECTS__ */
function rawCheckAsync(action) {
	return {
		kind: "validation",
		type: "raw_check",
		reference: rawCheckAsync,
		async: true,
		expects: null,
		async "~run"(dataset, config$1) {
			await action({
				dataset,
				config: config$1,
				addIssue: (info) => _addIssue(this, info?.label ?? "input", dataset, config$1, info)
			});
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/rawTransform/rawTransform.ts
/**
* Creates a raw transformation action.
*
* @param action The transformation action.
*
* @returns A raw transform action.
*/
/* @__NO_SIDE_EFFECTS__ */
function rawTransform(action) {
	return {
		kind: "transformation",
		type: "raw_transform",
		reference: rawTransform,
		async: false,
		"~run"(dataset, config$1) {
			const output = action({
				dataset,
				config: config$1,
				addIssue: (info) => _addIssue(this, info?.label ?? "input", dataset, config$1, info),
				NEVER: null
			});
			if (dataset.issues) dataset.typed = false;
			else dataset.value = output;
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/rawTransform/rawTransformAsync.ts
/**
* Creates a raw transformation action.
*
* @param action The transformation action.
*
* @returns A raw transform action.
*/
/* @__NO_SIDE_EFFECTS__ */
function rawTransformAsync(action) {
	return {
		kind: "transformation",
		type: "raw_transform",
		reference: rawTransformAsync,
		async: true,
		async "~run"(dataset, config$1) {
			const output = await action({
				dataset,
				config: config$1,
				addIssue: (info) => _addIssue(this, info?.label ?? "input", dataset, config$1, info),
				NEVER: null
			});
			if (dataset.issues) dataset.typed = false;
			else dataset.value = output;
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/readonly/readonly.ts
/* @__NO_SIDE_EFFECTS__ */
function readonly() {
	return {
		kind: "transformation",
		type: "readonly",
		reference: readonly,
		async: false,
		"~run"(dataset) {
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/reduceItems/reduceItems.ts
/* @__NO_SIDE_EFFECTS__ */
function reduceItems(operation, initial) {
	return {
		kind: "transformation",
		type: "reduce_items",
		reference: reduceItems,
		async: false,
		operation,
		initial,
		"~run"(dataset) {
			dataset.value = dataset.value.reduce(this.operation, this.initial);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/regex/regex.ts
/* @__NO_SIDE_EFFECTS__ */
function regex(requirement, message$1) {
	return {
		kind: "validation",
		type: "regex",
		reference: regex,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "format", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/returns/returns.ts
/* @__NO_SIDE_EFFECTS__ */
function returns(schema) {
	return {
		kind: "transformation",
		type: "returns",
		reference: returns,
		async: false,
		schema,
		"~run"(dataset, config$1) {
			const func = dataset.value;
			dataset.value = (...args_) => {
				const returnsDataset = this.schema["~run"]({ value: func(...args_) }, config$1);
				if (returnsDataset.issues) throw new ValiError(returnsDataset.issues);
				return returnsDataset.value;
			};
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/returns/returnsAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function returnsAsync(schema) {
	return {
		kind: "transformation",
		type: "returns",
		reference: returnsAsync,
		async: false,
		schema,
		"~run"(dataset, config$1) {
			const func = dataset.value;
			dataset.value = async (...args_) => {
				const returnsDataset = await this.schema["~run"]({ value: await func(...args_) }, config$1);
				if (returnsDataset.issues) throw new ValiError(returnsDataset.issues);
				return returnsDataset.value;
			};
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/rfcEmail/rfcEmail.ts
/* @__NO_SIDE_EFFECTS__ */
function rfcEmail(message$1) {
	return {
		kind: "validation",
		type: "rfc_email",
		reference: rfcEmail,
		expects: null,
		async: false,
		requirement: RFC_EMAIL_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "email", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/safeInteger/safeInteger.ts
/* @__NO_SIDE_EFFECTS__ */
function safeInteger(message$1) {
	return {
		kind: "validation",
		type: "safe_integer",
		reference: safeInteger,
		async: false,
		expects: null,
		requirement: Number.isSafeInteger,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "safe integer", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/size/size.ts
/* @__NO_SIDE_EFFECTS__ */
function size(requirement, message$1) {
	return {
		kind: "validation",
		type: "size",
		reference: size,
		async: false,
		expects: `${requirement}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value.size !== this.requirement) _addIssue(this, "size", dataset, config$1, { received: `${dataset.value.size}` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/slug/slug.ts
/* @__NO_SIDE_EFFECTS__ */
function slug(message$1) {
	return {
		kind: "validation",
		type: "slug",
		reference: slug,
		async: false,
		expects: null,
		requirement: SLUG_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "slug", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/someItem/someItem.ts
/* @__NO_SIDE_EFFECTS__ */
function someItem(requirement, message$1) {
	return {
		kind: "validation",
		type: "some_item",
		reference: someItem,
		async: false,
		expects: null,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !dataset.value.some(this.requirement)) _addIssue(this, "item", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/sortItems/sortItems.ts
/* @__NO_SIDE_EFFECTS__ */
function sortItems(operation) {
	return {
		kind: "transformation",
		type: "sort_items",
		reference: sortItems,
		async: false,
		operation,
		"~run"(dataset) {
			dataset.value = dataset.value.sort(this.operation);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/startsWith/startsWith.ts
/* @__NO_SIDE_EFFECTS__ */
function startsWith(requirement, message$1) {
	return {
		kind: "validation",
		type: "starts_with",
		reference: startsWith,
		async: false,
		expects: `"${requirement}"`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !dataset.value.startsWith(this.requirement)) _addIssue(this, "start", dataset, config$1, { received: `"${dataset.value.slice(0, this.requirement.length)}"` });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/stringifyJson/stringifyJson.ts
/* @__NO_SIDE_EFFECTS__ */
function stringifyJson(config$1, message$1) {
	return {
		kind: "transformation",
		type: "stringify_json",
		reference: stringifyJson,
		message: message$1,
		config: config$1,
		async: false,
		"~run"(dataset, config$2) {
			try {
				const output = JSON.stringify(dataset.value, this.config?.replacer, this.config?.space);
				if (output === void 0) {
					_addIssue(this, "JSON", dataset, config$2);
					dataset.typed = false;
				} else dataset.value = output;
			} catch (error) {
				if (error instanceof Error) {
					_addIssue(this, "JSON", dataset, config$2, { received: `"${error.message}"` });
					dataset.typed = false;
				} else throw error;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/title/title.ts
/**
* Creates a title metadata action.
*
* @param title_ The title text.
*
* @returns A title action.
*/
/* @__NO_SIDE_EFFECTS__ */
function title(title_) {
	return {
		kind: "metadata",
		type: "title",
		reference: title,
		title: title_
	};
}

//#endregion
//#region src/actions/toBigint/toBigint.ts
/* @__NO_SIDE_EFFECTS__ */
function toBigint(message$1) {
	return {
		kind: "transformation",
		type: "to_bigint",
		reference: toBigint,
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			try {
				dataset.value = BigInt(dataset.value);
			} catch {
				_addIssue(this, "bigint", dataset, config$1);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toBoolean/toBoolean.ts
/**
* Creates a to boolean transformation action.
*
* @returns A to boolean action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function toBoolean() {
	return {
		kind: "transformation",
		type: "to_boolean",
		reference: toBoolean,
		async: false,
		"~run"(dataset) {
			dataset.value = Boolean(dataset.value);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toCamelCase/toCamelCase.ts
/**
* Creates a to camel case transformation action.
*
* Words are separated by `_`, `-` and ASCII whitespace, as well as by case
* and acronym boundaries.
*
* Hint: Acronym runs are normalized to lowercase (e.g. `parseURLValue` →
* `parseUrlValue`) and digits stay attached to the preceding token (e.g.
* `item2Name` → `item2Name`).
*
* @returns A to camel case action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function toCamelCase() {
	return {
		kind: "transformation",
		type: "to_camel_case",
		reference: toCamelCase,
		async: false,
		"~run"(dataset) {
			dataset.value = /* @__PURE__ */ _formatCase(dataset.value, "", false, true);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toDate/toDate.ts
/* @__NO_SIDE_EFFECTS__ */
function toDate(message$1) {
	return {
		kind: "transformation",
		type: "to_date",
		reference: toDate,
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			try {
				dataset.value = new Date(dataset.value);
				if (isNaN(dataset.value)) {
					_addIssue(this, "date", dataset, config$1, { received: "\"Invalid Date\"" });
					dataset.typed = false;
				}
			} catch {
				_addIssue(this, "date", dataset, config$1);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toKebabCase/toKebabCase.ts
/**
* Creates a to kebab case transformation action.
*
* Words are separated by `_`, `-` and ASCII whitespace, as well as by case
* and acronym boundaries.
*
* Hint: Acronym runs are normalized to lowercase (e.g. `parseURLValue` →
* `parse-url-value`) and digits stay attached to the preceding token (e.g.
* `item2Name` → `item2-name`).
*
* @returns A to kebab case action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function toKebabCase() {
	return {
		kind: "transformation",
		type: "to_kebab_case",
		reference: toKebabCase,
		async: false,
		"~run"(dataset) {
			dataset.value = /* @__PURE__ */ _formatCase(dataset.value, "-", false, false);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toLowerCase/toLowerCase.ts
/**
* Creates a to lower case transformation action.
*
* @returns A to lower case action.
*/
/* @__NO_SIDE_EFFECTS__ */
function toLowerCase() {
	return {
		kind: "transformation",
		type: "to_lower_case",
		reference: toLowerCase,
		async: false,
		"~run"(dataset) {
			dataset.value = dataset.value.toLowerCase();
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toMaxValue/toMaxValue.ts
/**
* Creates a to max value transformation action.
*
* @param requirement The maximum value.
*
* @returns A to max value action.
*/
/* @__NO_SIDE_EFFECTS__ */
function toMaxValue(requirement) {
	return {
		kind: "transformation",
		type: "to_max_value",
		reference: toMaxValue,
		async: false,
		requirement,
		"~run"(dataset) {
			dataset.value = dataset.value > this.requirement ? this.requirement : dataset.value;
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toMinValue/toMinValue.ts
/**
* Creates a to min value transformation action.
*
* @param requirement The minimum value.
*
* @returns A to min value action.
*/
/* @__NO_SIDE_EFFECTS__ */
function toMinValue(requirement) {
	return {
		kind: "transformation",
		type: "to_min_value",
		reference: toMinValue,
		async: false,
		requirement,
		"~run"(dataset) {
			dataset.value = dataset.value < this.requirement ? this.requirement : dataset.value;
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toNumber/toNumber.ts
/* @__NO_SIDE_EFFECTS__ */
function toNumber(message$1) {
	return {
		kind: "transformation",
		type: "to_number",
		reference: toNumber,
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			try {
				dataset.value = Number(dataset.value);
				if (isNaN(dataset.value)) {
					_addIssue(this, "number", dataset, config$1);
					dataset.typed = false;
				}
			} catch {
				_addIssue(this, "number", dataset, config$1);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toPascalCase/toPascalCase.ts
/**
* Creates a to pascal case transformation action.
*
* Words are separated by `_`, `-` and ASCII whitespace, as well as by case
* and acronym boundaries.
*
* Hint: Acronym runs are normalized to lowercase (e.g. `parseURLValue` →
* `ParseUrlValue`) and digits stay attached to the preceding token (e.g.
* `item2Name` → `Item2Name`).
*
* @returns A to pascal case action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function toPascalCase() {
	return {
		kind: "transformation",
		type: "to_pascal_case",
		reference: toPascalCase,
		async: false,
		"~run"(dataset) {
			dataset.value = /* @__PURE__ */ _formatCase(dataset.value, "", true, true);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toSnakeCase/toSnakeCase.ts
/**
* Creates a to snake case transformation action.
*
* Words are separated by `_`, `-` and ASCII whitespace, as well as by case
* and acronym boundaries.
*
* Hint: Acronym runs are normalized to lowercase (e.g. `parseURLValue` →
* `parse_url_value`) and digits stay attached to the preceding token (e.g.
* `item2Name` → `item2_name`).
*
* @returns A to snake case action.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function toSnakeCase() {
	return {
		kind: "transformation",
		type: "to_snake_case",
		reference: toSnakeCase,
		async: false,
		"~run"(dataset) {
			dataset.value = /* @__PURE__ */ _formatCase(dataset.value, "_", false, false);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toString/toString.ts
/* @__NO_SIDE_EFFECTS__ */
function dist_toString(message$1) {
	return {
		kind: "transformation",
		type: "to_string",
		reference: dist_toString,
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			try {
				dataset.value = String(dataset.value);
			} catch {
				_addIssue(this, "string", dataset, config$1);
				dataset.typed = false;
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/toUpperCase/toUpperCase.ts
/**
* Creates a to upper case transformation action.
*
* @returns A to upper case action.
*/
/* @__NO_SIDE_EFFECTS__ */
function toUpperCase() {
	return {
		kind: "transformation",
		type: "to_upper_case",
		reference: toUpperCase,
		async: false,
		"~run"(dataset) {
			dataset.value = dataset.value.toUpperCase();
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/transform/transform.ts
/**
* Creates a custom transformation action.
*
* @param operation The transformation operation.
*
* @returns A transform action.
*/
/* @__NO_SIDE_EFFECTS__ */
function transform(operation) {
	return {
		kind: "transformation",
		type: "transform",
		reference: transform,
		async: false,
		operation,
		"~run"(dataset) {
			dataset.value = this.operation(dataset.value);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/transform/transformAsync.ts
/**
* Creates a custom transformation action.
*
* @param operation The transformation operation.
*
* @returns A transform action.
*/
/* @__NO_SIDE_EFFECTS__ */
function transformAsync(operation) {
	return {
		kind: "transformation",
		type: "transform",
		reference: transformAsync,
		async: true,
		operation,
		async "~run"(dataset) {
			dataset.value = await this.operation(dataset.value);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/trim/trim.ts
/**
* Creates a trim transformation action.
*
* @returns A trim action.
*/
/* @__NO_SIDE_EFFECTS__ */
function trim() {
	return {
		kind: "transformation",
		type: "trim",
		reference: trim,
		async: false,
		"~run"(dataset) {
			dataset.value = dataset.value.trim();
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/trimEnd/trimEnd.ts
/**
* Creates a trim end transformation action.
*
* @returns A trim end action.
*/
/* @__NO_SIDE_EFFECTS__ */
function trimEnd() {
	return {
		kind: "transformation",
		type: "trim_end",
		reference: trimEnd,
		async: false,
		"~run"(dataset) {
			dataset.value = dataset.value.trimEnd();
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/trimmed/trimmed.ts
/* @__NO_SIDE_EFFECTS__ */
function trimmed(message$1) {
	return {
		kind: "validation",
		type: "trimmed",
		reference: trimmed,
		async: false,
		expects: null,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && dataset.value !== dataset.value.trim()) _addIssue(this, "whitespace", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/trimStart/trimStart.ts
/**
* Creates a trim start transformation action.
*
* @returns A trim start action.
*/
/* @__NO_SIDE_EFFECTS__ */
function trimStart() {
	return {
		kind: "transformation",
		type: "trim_start",
		reference: trimStart,
		async: false,
		"~run"(dataset) {
			dataset.value = dataset.value.trimStart();
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/ulid/ulid.ts
/* @__NO_SIDE_EFFECTS__ */
function ulid(message$1) {
	return {
		kind: "validation",
		type: "ulid",
		reference: ulid,
		async: false,
		expects: null,
		requirement: ULID_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "ULID", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/url/url.ts
/* @__NO_SIDE_EFFECTS__ */
function url(message$1) {
	return {
		kind: "validation",
		type: "url",
		reference: url,
		async: false,
		expects: null,
		requirement(input) {
			try {
				if (URL.canParse) return URL.canParse(input);
				new URL(input);
				return true;
			} catch {
				return false;
			}
		},
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement(dataset.value)) _addIssue(this, "URL", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/uuid/uuid.ts
/* @__NO_SIDE_EFFECTS__ */
function uuid(message$1) {
	return {
		kind: "validation",
		type: "uuid",
		reference: uuid,
		async: false,
		expects: null,
		requirement: UUID_REGEX,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.test(dataset.value)) _addIssue(this, "UUID", dataset, config$1);
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/value/value.ts
/* @__NO_SIDE_EFFECTS__ */
function value(requirement, message$1) {
	return {
		kind: "validation",
		type: "value",
		reference: value,
		async: false,
		expects: requirement instanceof Date ? requirement.toJSON() : /* @__PURE__ */ _stringify(requirement),
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !/* @__PURE__ */ _isValueMatch(this.requirement, dataset.value)) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/values/values.ts
/* @__NO_SIDE_EFFECTS__ */
function values(requirement, message$1) {
	return {
		kind: "validation",
		type: "values",
		reference: values,
		async: false,
		expects: `${/* @__PURE__ */ _joinExpects(requirement.map((value$1) => value$1 instanceof Date ? value$1.toJSON() : /* @__PURE__ */ _stringify(value$1)), "|")}`,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed && !this.requirement.some((requirement$1) => /* @__PURE__ */ _isValueMatch(requirement$1, dataset.value))) _addIssue(this, "value", dataset, config$1, { received: dataset.value instanceof Date ? dataset.value.toJSON() : /* @__PURE__ */ _stringify(dataset.value) });
			return dataset;
		}
	};
}

//#endregion
//#region src/actions/words/words.ts
/* @__NO_SIDE_EFFECTS__ */
function words(locales, requirement, message$1) {
	return {
		kind: "validation",
		type: "words",
		reference: words,
		async: false,
		expects: `${requirement}`,
		locales,
		requirement,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.typed) {
				const count = /* @__PURE__ */ _getWordCount(this.locales, dataset.value);
				if (count !== this.requirement) _addIssue(this, "words", dataset, config$1, { received: `${count}` });
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/const.ts
const ABORT_EARLY_CONFIG = { abortEarly: true };

//#endregion
//#region src/methods/assert/assert.ts
/**
* Checks if the input matches the schema. As this is an assertion function, it
* can be used as a type guard.
*
* @param schema The schema to be used.
* @param input The input to be tested.
*/
function assert(schema, input) {
	const issues = schema["~run"]({ value: input }, ABORT_EARLY_CONFIG).issues;
	if (issues) throw new ValiError(issues);
}

//#endregion
//#region src/methods/cache/_LruCache.ts
/**
* Efficient LRU cache using Map iteration order.
*/
var _LruCache = class {
	constructor(config$1) {
		this.refCount = 0;
		this.maxSize = config$1?.maxSize ?? 1e3;
		this.maxAge = config$1?.maxAge ?? Infinity;
		this.hasMaxAge = isFinite(this.maxAge);
	}
	/**
	* Stringifies an unknown input to a cache key component.
	*
	* @param input The unknown input.
	*
	* @returns A cache key component.
	*/
	stringify(input) {
		const type = typeof input;
		if (type === "string") return JSON.stringify(input);
		if (type === "number" || type === "boolean") return `${input}`;
		if (type === "bigint") return `${input}n`;
		if (type === "object" || type === "function") {
			if (input) {
				this.refIds ?? (this.refIds = /* @__PURE__ */ new WeakMap());
				let id = this.refIds.get(input);
				if (!id) {
					id = ++this.refCount;
					this.refIds.set(input, id);
				}
				return `#${id}`;
			}
			return "null";
		}
		return type;
	}
	/**
	* Creates a cache key from input and config.
	*
	* @param input The input value.
	* @param config The parse configuration.
	*
	* @returns The cache key.
	*/
	key(input, config$1 = {}) {
		return `${this.stringify(input)}|${this.stringify(config$1.lang)}|${this.stringify(config$1.message)}|${this.stringify(config$1.abortEarly)}|${this.stringify(config$1.abortPipeEarly)}`;
	}
	/**
	* Gets a value from the cache by key.
	*
	* @param key The cache key.
	*
	* @returns The cached value.
	*/
	get(key) {
		if (!this.store) return void 0;
		const entry = this.store.get(key);
		if (!entry) return void 0;
		if (this.hasMaxAge && Date.now() - entry[1] > this.maxAge) {
			this.store.delete(key);
			return;
		}
		this.store.delete(key);
		this.store.set(key, entry);
		return entry[0];
	}
	/**
	* Sets a value in the cache by key.
	*
	* @param key The cache key.
	* @param value The cached value.
	*/
	set(key, value$1) {
		this.store ?? (this.store = /* @__PURE__ */ new Map());
		this.store.delete(key);
		const timestamp = this.hasMaxAge ? Date.now() : 0;
		this.store.set(key, [value$1, timestamp]);
		if (this.store.size > this.maxSize) this.store.delete(this.store.keys().next().value);
	}
	/**
	* Clears all entries from the cache.
	*/
	clear() {
		this.store?.clear();
	}
};

//#endregion
//#region src/methods/cache/cache.ts
/* @__NO_SIDE_EFFECTS__ */
function cache(schema, config$1) {
	return _standardSchema({
		...schema,
		cacheConfig: config$1,
		cache: new _LruCache(config$1),
		"~run"(dataset, runConfig) {
			const key = this.cache.key(dataset.value, runConfig);
			let outputDataset = this.cache.get(key);
			if (!outputDataset) this.cache.set(key, outputDataset = schema["~run"](dataset, runConfig));
			return /* @__PURE__ */ _cloneDataset(outputDataset);
		}
	});
}

//#endregion
//#region src/methods/cache/cacheAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function cacheAsync(schema, config$1) {
	let activeRuns;
	return _standardSchema({
		...schema,
		async: true,
		cacheConfig: config$1,
		cache: new _LruCache(config$1),
		async "~run"(dataset, runConfig) {
			const key = this.cache.key(dataset.value, runConfig);
			const cached = this.cache.get(key);
			if (cached) return /* @__PURE__ */ _cloneDataset(cached);
			let promise$1 = activeRuns?.get(key);
			if (!promise$1) {
				activeRuns ?? (activeRuns = /* @__PURE__ */ new Map());
				promise$1 = Promise.resolve(schema["~run"](dataset, runConfig));
				activeRuns.set(key, promise$1);
			}
			try {
				const outputDataset = await promise$1;
				this.cache.set(key, outputDataset);
				return /* @__PURE__ */ _cloneDataset(outputDataset);
			} finally {
				activeRuns?.delete(key);
			}
		}
	});
}

//#endregion
//#region src/methods/config/config.ts
/**
* Changes the local configuration of a schema.
*
* @param schema The schema to configure.
* @param config The parse configuration.
*
* @returns The configured schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function config(schema, config$1) {
	return _standardSchema({
		...schema,
		"~run"(dataset, config_) {
			return schema["~run"](dataset, {
				...config_,
				...config$1
			});
		}
	});
}

//#endregion
//#region src/methods/getFallback/getFallback.ts
/**
* Returns the fallback value of the schema.
*
* @param schema The schema to get it from.
* @param dataset The output dataset if available.
* @param config The config if available.
*
* @returns The fallback value.
*/
/* @__NO_SIDE_EFFECTS__ */
function getFallback(schema, dataset, config$1) {
	return typeof schema.fallback === "function" ? schema.fallback(dataset, config$1) : schema.fallback;
}

//#endregion
//#region src/methods/fallback/fallback.ts
/**
* Returns a fallback value as output if the input does not match the schema.
*
* @param schema The schema to catch.
* @param fallback The fallback value.
*
* @returns The passed schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function fallback(schema, fallback$1) {
	return _standardSchema({
		...schema,
		fallback: fallback$1,
		"~run"(dataset, config$1) {
			const outputDataset = schema["~run"](dataset, config$1);
			return outputDataset.issues ? {
				typed: true,
				value: /* @__PURE__ */ getFallback(this, outputDataset, config$1)
			} : outputDataset;
		}
	});
}

//#endregion
//#region src/methods/fallback/fallbackAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function fallbackAsync(schema, fallback$1) {
	return _standardSchema({
		...schema,
		fallback: fallback$1,
		async: true,
		async "~run"(dataset, config$1) {
			const outputDataset = await schema["~run"](dataset, config$1);
			return outputDataset.issues ? {
				typed: true,
				value: await /* @__PURE__ */ getFallback(this, outputDataset, config$1)
			} : outputDataset;
		}
	});
}

//#endregion
//#region src/methods/flatten/flatten.ts
/* @__NO_SIDE_EFFECTS__ */
function flatten(issues) {
	const flatErrors = {};
	for (const issue of issues) if (issue.path) {
		const dotPath = /* @__PURE__ */ getDotPath(issue);
		if (dotPath !== null) {
			if (!flatErrors.nested) flatErrors.nested = {};
			if (Object.prototype.hasOwnProperty.call(flatErrors.nested, dotPath)) flatErrors.nested[dotPath].push(issue.message);
			else flatErrors.nested[dotPath] = [issue.message];
		} else if (flatErrors.other) flatErrors.other.push(issue.message);
		else flatErrors.other = [issue.message];
	} else if (flatErrors.root) flatErrors.root.push(issue.message);
	else flatErrors.root = [issue.message];
	return flatErrors;
}

//#endregion
//#region src/methods/forward/forward.ts
/**
* Forwards the issues of the passed validation action.
*
* @param action The validation action.
* @param path The path to forward the issues to.
*
* @returns The modified action.
*/
/* @__NO_SIDE_EFFECTS__ */
function forward(action, path) {
	return {
		...action,
		"~run"(dataset, config$1) {
			const prevIssues = dataset.issues && [...dataset.issues];
			dataset = action["~run"](dataset, config$1);
			if (dataset.issues) {
				for (const issue of dataset.issues) if (!prevIssues?.includes(issue)) {
					let pathInput = dataset.value;
					for (const key of path) {
						const pathValue = pathInput[key];
						const pathItem = {
							type: "unknown",
							origin: "value",
							input: pathInput,
							key,
							value: pathValue
						};
						if (issue.path) issue.path.push(pathItem);
						else issue.path = [pathItem];
						if (!pathValue) break;
						pathInput = pathValue;
					}
				}
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/methods/forward/forwardAsync.ts
/**
* Forwards the issues of the passed validation action.
*
* @param action The validation action.
* @param path The path to forward the issues to.
*
* @returns The modified action.
*/
/* @__NO_SIDE_EFFECTS__ */
function forwardAsync(action, path) {
	return {
		...action,
		async: true,
		async "~run"(dataset, config$1) {
			const prevIssues = dataset.issues && [...dataset.issues];
			dataset = await action["~run"](dataset, config$1);
			if (dataset.issues) {
				for (const issue of dataset.issues) if (!prevIssues?.includes(issue)) {
					let pathInput = dataset.value;
					for (const key of path) {
						const pathValue = pathInput[key];
						const pathItem = {
							type: "unknown",
							origin: "value",
							input: pathInput,
							key,
							value: pathValue
						};
						if (issue.path) issue.path.push(pathItem);
						else issue.path = [pathItem];
						if (!pathValue) break;
						pathInput = pathValue;
					}
				}
			}
			return dataset;
		}
	};
}

//#endregion
//#region src/methods/getDefault/getDefault.ts
/**
* Returns the default value of the schema.
*
* @param schema The schema to get it from.
* @param dataset The input dataset if available.
* @param config The config if available.
*
* @returns The default value.
*/
/* @__NO_SIDE_EFFECTS__ */
function getDefault(schema, dataset, config$1) {
	return typeof schema.default === "function" ? schema.default(dataset, config$1) : schema.default;
}

//#endregion
//#region src/methods/getDefaults/getDefaults.ts
/**
* Returns the default values of the schema.
*
* Hint: The difference to `getDefault` is that for object and tuple schemas
* this function recursively returns the default values of the subschemas
* instead of `undefined`.
*
* @param schema The schema to get them from.
*
* @returns The default values.
*/
/* @__NO_SIDE_EFFECTS__ */
function getDefaults(schema) {
	if ("entries" in schema) {
		const object$1 = {};
		for (const key in schema.entries) object$1[key] = /* @__PURE__ */ getDefaults(schema.entries[key]);
		return object$1;
	}
	if ("items" in schema) return schema.items.map(getDefaults);
	return /* @__PURE__ */ getDefault(schema);
}

//#endregion
//#region src/methods/getDefaults/getDefaultsAsync.ts
/**
* Returns the default values of the schema.
*
* Hint: The difference to `getDefault` is that for object and tuple schemas
* this function recursively returns the default values of the subschemas
* instead of `undefined`.
*
* @param schema The schema to get them from.
*
* @returns The default values.
*/
/* @__NO_SIDE_EFFECTS__ */
async function getDefaultsAsync(schema) {
	if ("entries" in schema) return Object.fromEntries(await Promise.all(Object.entries(schema.entries).map(async ([key, value$1]) => [key, await /* @__PURE__ */ getDefaultsAsync(value$1)])));
	if ("items" in schema) return Promise.all(schema.items.map(getDefaultsAsync));
	return /* @__PURE__ */ getDefault(schema);
}

//#endregion
//#region src/methods/getDescription/getDescription.ts
/**
* Returns the description of the schema.
*
* If multiple descriptions are defined, the last one of the highest level is
* returned. If no description is defined, `undefined` is returned.
*
* @param schema The schema to get the description from.
*
* @returns The description, if any.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function getDescription(schema) {
	return /* @__PURE__ */ _getLastMetadata(schema, "description");
}

//#endregion
//#region src/methods/getExamples/getExamples.ts
/**
* Returns the examples of a schema.
*
* If multiple examples are defined, it concatenates them using depth-first
* search. If no examples are defined, an empty array is returned.
*
* @param schema The schema to get the examples from.
*
* @returns The examples, if any.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function getExamples(schema) {
	const examples$1 = [];
	function depthFirstCollect(schema$1) {
		if ("pipe" in schema$1) {
			for (const item of schema$1.pipe) if (item.kind === "schema" && "pipe" in item) depthFirstCollect(item);
			else if (item.kind === "metadata" && item.type === "examples") for (const example of item.examples) examples$1.push(example);
		}
	}
	depthFirstCollect(schema);
	return examples$1;
}

//#endregion
//#region src/methods/getFallbacks/getFallbacks.ts
/**
* Returns the fallback values of the schema.
*
* Hint: The difference to `getFallback` is that for object and tuple schemas
* this function recursively returns the fallback values of the subschemas
* instead of `undefined`.
*
* @param schema The schema to get them from.
*
* @returns The fallback values.
*/
/* @__NO_SIDE_EFFECTS__ */
function getFallbacks(schema) {
	if ("entries" in schema) {
		const object$1 = {};
		for (const key in schema.entries) object$1[key] = /* @__PURE__ */ getFallbacks(schema.entries[key]);
		return object$1;
	}
	if ("items" in schema) return schema.items.map(getFallbacks);
	return /* @__PURE__ */ getFallback(schema);
}

//#endregion
//#region src/methods/getFallbacks/getFallbacksAsync.ts
/**
* Returns the fallback values of the schema.
*
* Hint: The difference to `getFallback` is that for object and tuple schemas
* this function recursively returns the fallback values of the subschemas
* instead of `undefined`.
*
* @param schema The schema to get them from.
*
* @returns The fallback values.
*/
/* @__NO_SIDE_EFFECTS__ */
async function getFallbacksAsync(schema) {
	if ("entries" in schema) return Object.fromEntries(await Promise.all(Object.entries(schema.entries).map(async ([key, value$1]) => [key, await /* @__PURE__ */ getFallbacksAsync(value$1)])));
	if ("items" in schema) return Promise.all(schema.items.map(getFallbacksAsync));
	return /* @__PURE__ */ getFallback(schema);
}

//#endregion
//#region src/methods/getMetadata/getMetadata.ts
/**
* Returns the metadata of a schema.
*
* If multiple metadata are defined, it shallowly merges them using depth-first
* search. If no metadata is defined, an empty object is returned.
*
* @param schema Schema to get the metadata from.
*
* @returns The metadata, if any.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function getMetadata(schema) {
	const result = {};
	function depthFirstMerge(schema$1) {
		if ("pipe" in schema$1) {
			for (const item of schema$1.pipe) if (item.kind === "schema" && "pipe" in item) depthFirstMerge(item);
			else if (item.kind === "metadata" && item.type === "metadata") Object.assign(result, item.metadata);
		}
	}
	depthFirstMerge(schema);
	return result;
}

//#endregion
//#region src/methods/getTitle/getTitle.ts
/**
* Returns the title of the schema.
*
* If multiple titles are defined, the last one of the highest level is
* returned. If no title is defined, `undefined` is returned.
*
* @param schema The schema to get the title from.
*
* @returns The title, if any.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function getTitle(schema) {
	return /* @__PURE__ */ _getLastMetadata(schema, "title");
}

//#endregion
//#region src/methods/is/is.ts
/**
* Checks if the input matches the schema. By using a type predicate, this
* function can be used as a type guard.
*
* @param schema The schema to be used.
* @param input The input to be tested.
*
* @returns Whether the input matches the schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function is(schema, input) {
	return !schema["~run"]({ value: input }, ABORT_EARLY_CONFIG).issues;
}

//#endregion
//#region src/schemas/any/any.ts
/**
* Creates an any schema.
*
* Hint: This schema function exists only for completeness and is not
* recommended in practice. Instead, `unknown` should be used to accept
* unknown data.
*
* @returns An any schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function any() {
	return _standardSchema({
		kind: "schema",
		type: "any",
		reference: any,
		expects: "any",
		async: false,
		"~run"(dataset) {
			dataset.typed = true;
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/array/array.ts
/* @__NO_SIDE_EFFECTS__ */
function array(item, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "array",
		reference: array,
		expects: "Array",
		async: false,
		item,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				for (let key = 0; key < input.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.item["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/array/arrayAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function arrayAsync(item, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "array",
		reference: arrayAsync,
		expects: "Array",
		async: true,
		item,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				const itemDatasets = await Promise.all(input.map((value$1) => this.item["~run"]({ value: value$1 }, config$1)));
				for (let key = 0; key < itemDatasets.length; key++) {
					const itemDataset = itemDatasets[key];
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: input[key]
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/bigint/bigint.ts
/* @__NO_SIDE_EFFECTS__ */
function bigint(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "bigint",
		reference: bigint,
		expects: "bigint",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "bigint") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/blob/blob.ts
/* @__NO_SIDE_EFFECTS__ */
function blob(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "blob",
		reference: blob,
		expects: "Blob",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value instanceof Blob) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/boolean/boolean.ts
/* @__NO_SIDE_EFFECTS__ */
function dist_boolean(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "boolean",
		reference: dist_boolean,
		expects: "boolean",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "boolean") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/custom/custom.ts
/* @__NO_SIDE_EFFECTS__ */
function custom(check$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "custom",
		reference: custom,
		expects: "unknown",
		async: false,
		check: check$1,
		message: message$1,
		"~run"(dataset, config$1) {
			if (this.check(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/custom/customAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function customAsync(check$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "custom",
		reference: customAsync,
		expects: "unknown",
		async: true,
		check: check$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (await this.check(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/date/date.ts
/* @__NO_SIDE_EFFECTS__ */
function date(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "date",
		reference: date,
		expects: "Date",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value instanceof Date) if (!isNaN(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1, { received: "\"Invalid Date\"" });
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/enum/enum.ts
/* @__NO_SIDE_EFFECTS__ */
function enum_(enum__, message$1) {
	const options = [];
	for (const key in enum__) if (`${+key}` !== key || typeof enum__[key] !== "string" || !Object.is(enum__[enum__[key]], +key)) options.push(enum__[key]);
	return _standardSchema({
		kind: "schema",
		type: "enum",
		reference: enum_,
		expects: /* @__PURE__ */ _joinExpects(options.map(_stringify), "|"),
		async: false,
		enum: enum__,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			if (this.options.includes(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/exactOptional/exactOptional.ts
/* @__NO_SIDE_EFFECTS__ */
function exactOptional(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "exact_optional",
		reference: exactOptional,
		expects: wrapped.expects,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/exactOptional/exactOptionalAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function exactOptionalAsync(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "exact_optional",
		reference: exactOptionalAsync,
		expects: wrapped.expects,
		async: true,
		wrapped,
		default: default_,
		async "~run"(dataset, config$1) {
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/file/file.ts
/* @__NO_SIDE_EFFECTS__ */
function file(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "file",
		reference: file,
		expects: "File",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value instanceof File) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/function/function.ts
/* @__NO_SIDE_EFFECTS__ */
function function_(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "function",
		reference: function_,
		expects: "Function",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "function") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/instance/instance.ts
/* @__NO_SIDE_EFFECTS__ */
function instance(class_, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "instance",
		reference: instance,
		expects: class_.name,
		async: false,
		class: class_,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value instanceof this.class) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/intersect/utils/_merge/_merge.ts
/**
* Merges two values into one single output.
*
* @param value1 First value.
* @param value2 Second value.
*
* @returns The merge dataset.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _merge(value1, value2) {
	if (typeof value1 === typeof value2) {
		if (/* @__PURE__ */ _isSameValueZero(value1, value2) || value1 instanceof Date && value2 instanceof Date && /* @__PURE__ */ _isSameValueZero(+value1, +value2)) return { value: value1 };
		if (value1 && value2 && value1.constructor === Object && value2.constructor === Object) {
			const nextValue = {
				...value1,
				...value2
			};
			for (const key in value2) if (Object.prototype.hasOwnProperty.call(value1, key) && Object.prototype.hasOwnProperty.call(value2, key)) {
				const dataset = /* @__PURE__ */ _merge(value1[key], value2[key]);
				if (dataset.issue) return dataset;
				nextValue[key] = dataset.value;
			}
			return { value: nextValue };
		}
		if (Array.isArray(value1) && Array.isArray(value2)) {
			if (value1.length === value2.length) {
				const nextValue = [...value1];
				for (let index = 0; index < value1.length; index++) {
					const dataset = /* @__PURE__ */ _merge(value1[index], value2[index]);
					if (dataset.issue) return dataset;
					nextValue[index] = dataset.value;
				}
				return { value: nextValue };
			}
		}
	}
	return { issue: true };
}

//#endregion
//#region src/schemas/intersect/intersect.ts
/* @__NO_SIDE_EFFECTS__ */
function intersect(options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "intersect",
		reference: intersect,
		expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "&"),
		async: false,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			if (this.options.length) {
				const input = dataset.value;
				let outputs;
				dataset.typed = true;
				for (const schema of this.options) {
					const optionDataset = schema["~run"]({ value: input }, config$1);
					if (optionDataset.issues) {
						if (dataset.issues) for (const issue of optionDataset.issues) dataset.issues.push(issue);
						else dataset.issues = optionDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!optionDataset.typed) dataset.typed = false;
					if (dataset.typed) if (outputs) outputs.push(optionDataset.value);
					else outputs = [optionDataset.value];
				}
				if (dataset.typed) {
					dataset.value = outputs[0];
					for (let index = 1; index < outputs.length; index++) {
						const mergeDataset = /* @__PURE__ */ _merge(dataset.value, outputs[index]);
						if (mergeDataset.issue) {
							_addIssue(this, "type", dataset, config$1, { received: "unknown" });
							break;
						}
						dataset.value = mergeDataset.value;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/intersect/intersectAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function intersectAsync(options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "intersect",
		reference: intersectAsync,
		expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "&"),
		async: true,
		options,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (this.options.length) {
				const input = dataset.value;
				let outputs;
				dataset.typed = true;
				const optionDatasets = await Promise.all(this.options.map((schema) => schema["~run"]({ value: input }, config$1)));
				for (const optionDataset of optionDatasets) {
					if (optionDataset.issues) {
						if (dataset.issues) for (const issue of optionDataset.issues) dataset.issues.push(issue);
						else dataset.issues = optionDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!optionDataset.typed) dataset.typed = false;
					if (dataset.typed) if (outputs) outputs.push(optionDataset.value);
					else outputs = [optionDataset.value];
				}
				if (dataset.typed) {
					dataset.value = outputs[0];
					for (let index = 1; index < outputs.length; index++) {
						const mergeDataset = /* @__PURE__ */ _merge(dataset.value, outputs[index]);
						if (mergeDataset.issue) {
							_addIssue(this, "type", dataset, config$1, { received: "unknown" });
							break;
						}
						dataset.value = mergeDataset.value;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/lazy/lazy.ts
/**
* Creates a lazy schema.
*
* @param getter The schema getter.
*
* @returns A lazy schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function lazy(getter) {
	return _standardSchema({
		kind: "schema",
		type: "lazy",
		reference: lazy,
		expects: "unknown",
		async: false,
		getter,
		"~run"(dataset, config$1) {
			return this.getter(dataset.value)["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/lazy/lazyAsync.ts
/**
* Creates a lazy schema.
*
* @param getter The schema getter.
*
* @returns A lazy schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function lazyAsync(getter) {
	return _standardSchema({
		kind: "schema",
		type: "lazy",
		reference: lazyAsync,
		expects: "unknown",
		async: true,
		getter,
		async "~run"(dataset, config$1) {
			return (await this.getter(dataset.value))["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/literal/literal.ts
/* @__NO_SIDE_EFFECTS__ */
function literal(literal_, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "literal",
		reference: literal,
		expects: /* @__PURE__ */ _stringify(literal_),
		async: false,
		literal: literal_,
		message: message$1,
		"~run"(dataset, config$1) {
			if (/* @__PURE__ */ _isSameValueZero(dataset.value, this.literal)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/looseObject/looseObject.ts
/* @__NO_SIDE_EFFECTS__ */
function looseObject(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "loose_object",
		reference: looseObject,
		expects: "Object",
		async: false,
		entries: entries$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const key in this.entries) {
					const valueSchema = this.entries[key];
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
						const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: value$1
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					} else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
					else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
						_addIssue(this, "key", dataset, config$1, {
							input: void 0,
							expected: `"${key}"`,
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						if (config$1.abortEarly) break;
					}
				}
				if (!dataset.issues || !config$1.abortEarly) {
					for (const key in input) if (/* @__PURE__ */ _isValidObjectKey(input, key) && !Object.prototype.hasOwnProperty.call(this.entries, key)) dataset.value[key] = input[key];
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/looseObject/looseObjectAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function looseObjectAsync(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "loose_object",
		reference: looseObjectAsync,
		expects: "Object",
		async: true,
		entries: entries$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				const valueDatasets = await Promise.all(Object.entries(this.entries).map(async ([key, valueSchema]) => {
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : await /* @__PURE__ */ getDefault(valueSchema);
						return [
							key,
							value$1,
							valueSchema,
							await valueSchema["~run"]({ value: value$1 }, config$1)
						];
					}
					return [
						key,
						input[key],
						valueSchema,
						null
					];
				}));
				for (const [key, value$1, valueSchema, valueDataset] of valueDatasets) if (valueDataset) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value[key] = valueDataset.value;
				} else if (valueSchema.fallback !== void 0) dataset.value[key] = await /* @__PURE__ */ getFallback(valueSchema);
				else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
					_addIssue(this, "key", dataset, config$1, {
						input: void 0,
						expected: `"${key}"`,
						path: [{
							type: "object",
							origin: "key",
							input,
							key,
							value: value$1
						}]
					});
					if (config$1.abortEarly) break;
				}
				if (!dataset.issues || !config$1.abortEarly) {
					for (const key in input) if (/* @__PURE__ */ _isValidObjectKey(input, key) && !Object.prototype.hasOwnProperty.call(this.entries, key)) dataset.value[key] = input[key];
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/looseTuple/looseTuple.ts
/* @__NO_SIDE_EFFECTS__ */
function looseTuple(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "loose_tuple",
		reference: looseTuple,
		expects: "Array",
		async: false,
		items,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				for (let key = 0; key < this.items.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.items[key]["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!dataset.issues || !config$1.abortEarly) for (let key = this.items.length; key < input.length; key++) dataset.value.push(input[key]);
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/looseTuple/looseTupleAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function looseTupleAsync(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "loose_tuple",
		reference: looseTupleAsync,
		expects: "Array",
		async: true,
		items,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				const itemDatasets = await Promise.all(this.items.map(async (item, key) => {
					const value$1 = input[key];
					return [
						key,
						value$1,
						await item["~run"]({ value: value$1 }, config$1)
					];
				}));
				for (const [key, value$1, itemDataset] of itemDatasets) {
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!dataset.issues || !config$1.abortEarly) for (let key = this.items.length; key < input.length; key++) dataset.value.push(input[key]);
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/map/map.ts
/* @__NO_SIDE_EFFECTS__ */
function map(key, value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "map",
		reference: map,
		expects: "Map",
		async: false,
		key,
		value: value$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input instanceof Map) {
				dataset.typed = true;
				dataset.value = /* @__PURE__ */ new Map();
				for (const [inputKey, inputValue] of input) {
					const keyDataset = this.key["~run"]({ value: inputKey }, config$1);
					if (keyDataset.issues) {
						const pathItem = {
							type: "map",
							origin: "key",
							input,
							key: inputKey,
							value: inputValue
						};
						for (const issue of keyDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = keyDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					const valueDataset = this.value["~run"]({ value: inputValue }, config$1);
					if (valueDataset.issues) {
						const pathItem = {
							type: "map",
							origin: "value",
							input,
							key: inputKey,
							value: inputValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!keyDataset.typed || !valueDataset.typed) dataset.typed = false;
					dataset.value.set(keyDataset.value, valueDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/map/mapAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function mapAsync(key, value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "map",
		reference: mapAsync,
		expects: "Map",
		async: true,
		key,
		value: value$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input instanceof Map) {
				dataset.typed = true;
				dataset.value = /* @__PURE__ */ new Map();
				const datasets = await Promise.all([...input].map(([inputKey, inputValue]) => Promise.all([
					inputKey,
					inputValue,
					this.key["~run"]({ value: inputKey }, config$1),
					this.value["~run"]({ value: inputValue }, config$1)
				])));
				for (const [inputKey, inputValue, keyDataset, valueDataset] of datasets) {
					if (keyDataset.issues) {
						const pathItem = {
							type: "map",
							origin: "key",
							input,
							key: inputKey,
							value: inputValue
						};
						for (const issue of keyDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = keyDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (valueDataset.issues) {
						const pathItem = {
							type: "map",
							origin: "value",
							input,
							key: inputKey,
							value: inputValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!keyDataset.typed || !valueDataset.typed) dataset.typed = false;
					dataset.value.set(keyDataset.value, valueDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nan/nan.ts
/* @__NO_SIDE_EFFECTS__ */
function nan(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "nan",
		reference: nan,
		expects: "NaN",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (Number.isNaN(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/never/never.ts
/* @__NO_SIDE_EFFECTS__ */
function never(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "never",
		reference: never,
		expects: "never",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			_addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonNullable/nonNullable.ts
/* @__NO_SIDE_EFFECTS__ */
function nonNullable(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_nullable",
		reference: nonNullable,
		expects: "!null",
		async: false,
		wrapped,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value !== null) dataset = this.wrapped["~run"](dataset, config$1);
			if (dataset.value === null) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonNullable/nonNullableAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function nonNullableAsync(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_nullable",
		reference: nonNullableAsync,
		expects: "!null",
		async: true,
		wrapped,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (dataset.value !== null) dataset = await this.wrapped["~run"](dataset, config$1);
			if (dataset.value === null) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonNullish/nonNullish.ts
/* @__NO_SIDE_EFFECTS__ */
function nonNullish(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_nullish",
		reference: nonNullish,
		expects: "(!null & !undefined)",
		async: false,
		wrapped,
		message: message$1,
		"~run"(dataset, config$1) {
			if (!(dataset.value === null || dataset.value === void 0)) dataset = this.wrapped["~run"](dataset, config$1);
			if (dataset.value === null || dataset.value === void 0) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonNullish/nonNullishAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function nonNullishAsync(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_nullish",
		reference: nonNullishAsync,
		expects: "(!null & !undefined)",
		async: true,
		wrapped,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (!(dataset.value === null || dataset.value === void 0)) dataset = await this.wrapped["~run"](dataset, config$1);
			if (dataset.value === null || dataset.value === void 0) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonOptional/nonOptional.ts
/* @__NO_SIDE_EFFECTS__ */
function nonOptional(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_optional",
		reference: nonOptional,
		expects: "!undefined",
		async: false,
		wrapped,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value !== void 0) dataset = this.wrapped["~run"](dataset, config$1);
			if (dataset.value === void 0) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nonOptional/nonOptionalAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function nonOptionalAsync(wrapped, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "non_optional",
		reference: nonOptionalAsync,
		expects: "!undefined",
		async: true,
		wrapped,
		message: message$1,
		async "~run"(dataset, config$1) {
			if (dataset.value !== void 0) dataset = await this.wrapped["~run"](dataset, config$1);
			if (dataset.value === void 0) _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/null/null.ts
/* @__NO_SIDE_EFFECTS__ */
function null_(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "null",
		reference: null_,
		expects: "null",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value === null) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/nullable/nullable.ts
/* @__NO_SIDE_EFFECTS__ */
function nullable(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "nullable",
		reference: nullable,
		expects: `(${wrapped.expects} | null)`,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			if (dataset.value === null) {
				if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === null) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/nullable/nullableAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function nullableAsync(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "nullable",
		reference: nullableAsync,
		expects: `(${wrapped.expects} | null)`,
		async: true,
		wrapped,
		default: default_,
		async "~run"(dataset, config$1) {
			if (dataset.value === null) {
				if (this.default !== void 0) dataset.value = await /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === null) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/nullish/nullish.ts
/* @__NO_SIDE_EFFECTS__ */
function nullish(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "nullish",
		reference: nullish,
		expects: `(${wrapped.expects} | null | undefined)`,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			if (dataset.value === null || dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === null || dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/nullish/nullishAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function nullishAsync(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "nullish",
		reference: nullishAsync,
		expects: `(${wrapped.expects} | null | undefined)`,
		async: true,
		wrapped,
		default: default_,
		async "~run"(dataset, config$1) {
			if (dataset.value === null || dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = await /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === null || dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/number/number.ts
/* @__NO_SIDE_EFFECTS__ */
function number(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "number",
		reference: number,
		expects: "number",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "number" && !isNaN(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/object/object.ts
/* @__NO_SIDE_EFFECTS__ */
function object(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "object",
		reference: object,
		expects: "Object",
		async: false,
		entries: entries$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const key in this.entries) {
					const valueSchema = this.entries[key];
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
						const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: value$1
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					} else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
					else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
						_addIssue(this, "key", dataset, config$1, {
							input: void 0,
							expected: `"${key}"`,
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						if (config$1.abortEarly) break;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/object/objectAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function objectAsync(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "object",
		reference: objectAsync,
		expects: "Object",
		async: true,
		entries: entries$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				const valueDatasets = await Promise.all(Object.entries(this.entries).map(async ([key, valueSchema]) => {
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : await /* @__PURE__ */ getDefault(valueSchema);
						return [
							key,
							value$1,
							valueSchema,
							await valueSchema["~run"]({ value: value$1 }, config$1)
						];
					}
					return [
						key,
						input[key],
						valueSchema,
						null
					];
				}));
				for (const [key, value$1, valueSchema, valueDataset] of valueDatasets) if (valueDataset) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value[key] = valueDataset.value;
				} else if (valueSchema.fallback !== void 0) dataset.value[key] = await /* @__PURE__ */ getFallback(valueSchema);
				else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
					_addIssue(this, "key", dataset, config$1, {
						input: void 0,
						expected: `"${key}"`,
						path: [{
							type: "object",
							origin: "key",
							input,
							key,
							value: value$1
						}]
					});
					if (config$1.abortEarly) break;
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/objectWithRest/objectWithRest.ts
/* @__NO_SIDE_EFFECTS__ */
function objectWithRest(entries$1, rest, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "object_with_rest",
		reference: objectWithRest,
		expects: "Object",
		async: false,
		entries: entries$1,
		rest,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const key in this.entries) {
					const valueSchema = this.entries[key];
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
						const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: value$1
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					} else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
					else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
						_addIssue(this, "key", dataset, config$1, {
							input: void 0,
							expected: `"${key}"`,
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						if (config$1.abortEarly) break;
					}
				}
				if (!dataset.issues || !config$1.abortEarly) {
					for (const key in input) if (/* @__PURE__ */ _isValidObjectKey(input, key) && !Object.prototype.hasOwnProperty.call(this.entries, key)) {
						const valueDataset = this.rest["~run"]({ value: input[key] }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: input[key]
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/objectWithRest/objectWithRestAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function objectWithRestAsync(entries$1, rest, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "object_with_rest",
		reference: objectWithRestAsync,
		expects: "Object",
		async: true,
		entries: entries$1,
		rest,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				const [normalDatasets, restDatasets] = await Promise.all([Promise.all(Object.entries(this.entries).map(async ([key, valueSchema]) => {
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : await /* @__PURE__ */ getDefault(valueSchema);
						return [
							key,
							value$1,
							valueSchema,
							await valueSchema["~run"]({ value: value$1 }, config$1)
						];
					}
					return [
						key,
						input[key],
						valueSchema,
						null
					];
				})), Promise.all(Object.entries(input).filter(([key]) => /* @__PURE__ */ _isValidObjectKey(input, key) && !Object.prototype.hasOwnProperty.call(this.entries, key)).map(async ([key, value$1]) => [
					key,
					value$1,
					await this.rest["~run"]({ value: value$1 }, config$1)
				]))]);
				for (const [key, value$1, valueSchema, valueDataset] of normalDatasets) if (valueDataset) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value[key] = valueDataset.value;
				} else if (valueSchema.fallback !== void 0) dataset.value[key] = await /* @__PURE__ */ getFallback(valueSchema);
				else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
					_addIssue(this, "key", dataset, config$1, {
						input: void 0,
						expected: `"${key}"`,
						path: [{
							type: "object",
							origin: "key",
							input,
							key,
							value: value$1
						}]
					});
					if (config$1.abortEarly) break;
				}
				if (!dataset.issues || !config$1.abortEarly) for (const [key, value$1, valueDataset] of restDatasets) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value[key] = valueDataset.value;
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/optional/optional.ts
/* @__NO_SIDE_EFFECTS__ */
function optional(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "optional",
		reference: optional,
		expects: `(${wrapped.expects} | undefined)`,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			if (dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/optional/optionalAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function optionalAsync(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "optional",
		reference: optionalAsync,
		expects: `(${wrapped.expects} | undefined)`,
		async: true,
		wrapped,
		default: default_,
		async "~run"(dataset, config$1) {
			if (dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = await /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/picklist/picklist.ts
/* @__NO_SIDE_EFFECTS__ */
function picklist(options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "picklist",
		reference: picklist,
		expects: /* @__PURE__ */ _joinExpects(options.map(_stringify), "|"),
		async: false,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			if (this.options.includes(dataset.value)) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/promise/promise.ts
/* @__NO_SIDE_EFFECTS__ */
function promise(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "promise",
		reference: promise,
		expects: "Promise",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value instanceof Promise) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/record/record.ts
/* @__NO_SIDE_EFFECTS__ */
function record(key, value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "record",
		reference: record,
		expects: "Object",
		async: false,
		key,
		value: value$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const entryKey in input) if (/* @__PURE__ */ _isValidObjectKey(input, entryKey)) {
					const entryValue = input[entryKey];
					const keyDataset = this.key["~run"]({ value: entryKey }, config$1);
					if (keyDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "key",
							input,
							key: entryKey,
							value: entryValue
						};
						for (const issue of keyDataset.issues) {
							issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = keyDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					const valueDataset = this.value["~run"]({ value: entryValue }, config$1);
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key: entryKey,
							value: entryValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!keyDataset.typed || !valueDataset.typed) dataset.typed = false;
					if (keyDataset.typed) dataset.value[keyDataset.value] = valueDataset.value;
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/record/recordAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function recordAsync(key, value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "record",
		reference: recordAsync,
		expects: "Object",
		async: true,
		key,
		value: value$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				const datasets = await Promise.all(Object.entries(input).filter(([key$1]) => /* @__PURE__ */ _isValidObjectKey(input, key$1)).map(([entryKey, entryValue]) => Promise.all([
					entryKey,
					entryValue,
					this.key["~run"]({ value: entryKey }, config$1),
					this.value["~run"]({ value: entryValue }, config$1)
				])));
				for (const [entryKey, entryValue, keyDataset, valueDataset] of datasets) {
					if (keyDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "key",
							input,
							key: entryKey,
							value: entryValue
						};
						for (const issue of keyDataset.issues) {
							issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = keyDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key: entryKey,
							value: entryValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!keyDataset.typed || !valueDataset.typed) dataset.typed = false;
					if (keyDataset.typed) dataset.value[keyDataset.value] = valueDataset.value;
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/set/set.ts
/* @__NO_SIDE_EFFECTS__ */
function set(value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "set",
		reference: set,
		expects: "Set",
		async: false,
		value: value$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input instanceof Set) {
				dataset.typed = true;
				dataset.value = /* @__PURE__ */ new Set();
				for (const inputValue of input) {
					const valueDataset = this.value["~run"]({ value: inputValue }, config$1);
					if (valueDataset.issues) {
						const pathItem = {
							type: "set",
							origin: "value",
							input,
							key: null,
							value: inputValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value.add(valueDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/set/setAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function setAsync(value$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "set",
		reference: setAsync,
		expects: "Set",
		async: true,
		value: value$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input instanceof Set) {
				dataset.typed = true;
				dataset.value = /* @__PURE__ */ new Set();
				const valueDatasets = await Promise.all([...input].map(async (inputValue) => [inputValue, await this.value["~run"]({ value: inputValue }, config$1)]));
				for (const [inputValue, valueDataset] of valueDatasets) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "set",
							origin: "value",
							input,
							key: null,
							value: inputValue
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value.add(valueDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/strictObject/strictObject.ts
/* @__NO_SIDE_EFFECTS__ */
function strictObject(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "strict_object",
		reference: strictObject,
		expects: "Object",
		async: false,
		entries: entries$1,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				for (const key in this.entries) {
					const valueSchema = this.entries[key];
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : /* @__PURE__ */ getDefault(valueSchema);
						const valueDataset = valueSchema["~run"]({ value: value$1 }, config$1);
						if (valueDataset.issues) {
							const pathItem = {
								type: "object",
								origin: "value",
								input,
								key,
								value: value$1
							};
							for (const issue of valueDataset.issues) {
								if (issue.path) issue.path.unshift(pathItem);
								else issue.path = [pathItem];
								dataset.issues?.push(issue);
							}
							if (!dataset.issues) dataset.issues = valueDataset.issues;
							if (config$1.abortEarly) {
								dataset.typed = false;
								break;
							}
						}
						if (!valueDataset.typed) dataset.typed = false;
						dataset.value[key] = valueDataset.value;
					} else if (valueSchema.fallback !== void 0) dataset.value[key] = /* @__PURE__ */ getFallback(valueSchema);
					else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
						_addIssue(this, "key", dataset, config$1, {
							input: void 0,
							expected: `"${key}"`,
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						if (config$1.abortEarly) break;
					}
				}
				if (!dataset.issues || !config$1.abortEarly) {
					for (const key in input) if (!Object.prototype.hasOwnProperty.call(this.entries, key)) {
						_addIssue(this, "key", dataset, config$1, {
							input: key,
							expected: "never",
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						break;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/strictObject/strictObjectAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function strictObjectAsync(entries$1, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "strict_object",
		reference: strictObjectAsync,
		expects: "Object",
		async: true,
		entries: entries$1,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				dataset.typed = true;
				dataset.value = {};
				const valueDatasets = await Promise.all(Object.entries(this.entries).map(async ([key, valueSchema]) => {
					const isKeyPresent = key in input;
					if (isKeyPresent || (valueSchema.type === "exact_optional" || valueSchema.type === "optional" || valueSchema.type === "nullish") && valueSchema.default !== void 0) {
						const value$1 = isKeyPresent ? input[key] : await /* @__PURE__ */ getDefault(valueSchema);
						return [
							key,
							value$1,
							valueSchema,
							await valueSchema["~run"]({ value: value$1 }, config$1)
						];
					}
					return [
						key,
						input[key],
						valueSchema,
						null
					];
				}));
				for (const [key, value$1, valueSchema, valueDataset] of valueDatasets) if (valueDataset) {
					if (valueDataset.issues) {
						const pathItem = {
							type: "object",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of valueDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = valueDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!valueDataset.typed) dataset.typed = false;
					dataset.value[key] = valueDataset.value;
				} else if (valueSchema.fallback !== void 0) dataset.value[key] = await /* @__PURE__ */ getFallback(valueSchema);
				else if (valueSchema.type !== "exact_optional" && valueSchema.type !== "optional" && valueSchema.type !== "nullish") {
					_addIssue(this, "key", dataset, config$1, {
						input: void 0,
						expected: `"${key}"`,
						path: [{
							type: "object",
							origin: "key",
							input,
							key,
							value: value$1
						}]
					});
					if (config$1.abortEarly) break;
				}
				if (!dataset.issues || !config$1.abortEarly) {
					for (const key in input) if (!Object.prototype.hasOwnProperty.call(this.entries, key)) {
						_addIssue(this, "key", dataset, config$1, {
							input: key,
							expected: "never",
							path: [{
								type: "object",
								origin: "key",
								input,
								key,
								value: input[key]
							}]
						});
						break;
					}
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/strictTuple/strictTuple.ts
/* @__NO_SIDE_EFFECTS__ */
function strictTuple(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "strict_tuple",
		reference: strictTuple,
		expects: "Array",
		async: false,
		items,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				for (let key = 0; key < this.items.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.items[key]["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!(dataset.issues && config$1.abortEarly) && this.items.length < input.length) _addIssue(this, "type", dataset, config$1, {
					input: input[this.items.length],
					expected: "never",
					path: [{
						type: "array",
						origin: "value",
						input,
						key: this.items.length,
						value: input[this.items.length]
					}]
				});
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/strictTuple/strictTupleAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function strictTupleAsync(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "strict_tuple",
		reference: strictTupleAsync,
		expects: "Array",
		async: true,
		items,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				const itemDatasets = await Promise.all(this.items.map(async (item, key) => {
					const value$1 = input[key];
					return [
						key,
						value$1,
						await item["~run"]({ value: value$1 }, config$1)
					];
				}));
				for (const [key, value$1, itemDataset] of itemDatasets) {
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!(dataset.issues && config$1.abortEarly) && this.items.length < input.length) _addIssue(this, "type", dataset, config$1, {
					input: input[this.items.length],
					expected: "never",
					path: [{
						type: "array",
						origin: "value",
						input,
						key: this.items.length,
						value: input[this.items.length]
					}]
				});
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/string/string.ts
/* @__NO_SIDE_EFFECTS__ */
function string(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "string",
		reference: string,
		expects: "string",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "string") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/symbol/symbol.ts
/* @__NO_SIDE_EFFECTS__ */
function symbol(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "symbol",
		reference: symbol,
		expects: "symbol",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (typeof dataset.value === "symbol") dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/tuple/tuple.ts
/* @__NO_SIDE_EFFECTS__ */
function tuple(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "tuple",
		reference: tuple,
		expects: "Array",
		async: false,
		items,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				for (let key = 0; key < this.items.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.items[key]["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/tuple/tupleAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function tupleAsync(items, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "tuple",
		reference: tupleAsync,
		expects: "Array",
		async: true,
		items,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				const itemDatasets = await Promise.all(this.items.map(async (item, key) => {
					const value$1 = input[key];
					return [
						key,
						value$1,
						await item["~run"]({ value: value$1 }, config$1)
					];
				}));
				for (const [key, value$1, itemDataset] of itemDatasets) {
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/tupleWithRest/tupleWithRest.ts
/* @__NO_SIDE_EFFECTS__ */
function tupleWithRest(items, rest, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "tuple_with_rest",
		reference: tupleWithRest,
		expects: "Array",
		async: false,
		items,
		rest,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				for (let key = 0; key < this.items.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.items[key]["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!dataset.issues || !config$1.abortEarly) for (let key = this.items.length; key < input.length; key++) {
					const value$1 = input[key];
					const itemDataset = this.rest["~run"]({ value: value$1 }, config$1);
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/tupleWithRest/tupleWithRestAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function tupleWithRestAsync(items, rest, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "tuple_with_rest",
		reference: tupleWithRestAsync,
		expects: "Array",
		async: true,
		items,
		rest,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (Array.isArray(input)) {
				dataset.typed = true;
				dataset.value = [];
				const [normalDatasets, restDatasets] = await Promise.all([Promise.all(this.items.map(async (item, key) => {
					const value$1 = input[key];
					return [
						key,
						value$1,
						await item["~run"]({ value: value$1 }, config$1)
					];
				})), Promise.all(input.slice(this.items.length).map(async (value$1, key) => {
					return [
						key + this.items.length,
						value$1,
						await this.rest["~run"]({ value: value$1 }, config$1)
					];
				}))]);
				for (const [key, value$1, itemDataset] of normalDatasets) {
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
				if (!dataset.issues || !config$1.abortEarly) for (const [key, value$1, itemDataset] of restDatasets) {
					if (itemDataset.issues) {
						const pathItem = {
							type: "array",
							origin: "value",
							input,
							key,
							value: value$1
						};
						for (const issue of itemDataset.issues) {
							if (issue.path) issue.path.unshift(pathItem);
							else issue.path = [pathItem];
							dataset.issues?.push(issue);
						}
						if (!dataset.issues) dataset.issues = itemDataset.issues;
						if (config$1.abortEarly) {
							dataset.typed = false;
							break;
						}
					}
					if (!itemDataset.typed) dataset.typed = false;
					dataset.value.push(itemDataset.value);
				}
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/undefined/undefined.ts
/* @__NO_SIDE_EFFECTS__ */
function undefined_(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "undefined",
		reference: undefined_,
		expects: "undefined",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value === void 0) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/undefinedable/undefinedable.ts
/* @__NO_SIDE_EFFECTS__ */
function undefinedable(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "undefinedable",
		reference: undefinedable,
		expects: `(${wrapped.expects} | undefined)`,
		async: false,
		wrapped,
		default: default_,
		"~run"(dataset, config$1) {
			if (dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/undefinedable/undefinedableAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function undefinedableAsync(wrapped, default_) {
	return _standardSchema({
		kind: "schema",
		type: "undefinedable",
		reference: undefinedableAsync,
		expects: `(${wrapped.expects} | undefined)`,
		async: true,
		wrapped,
		default: default_,
		async "~run"(dataset, config$1) {
			if (dataset.value === void 0) {
				if (this.default !== void 0) dataset.value = await /* @__PURE__ */ getDefault(this, dataset, config$1);
				if (dataset.value === void 0) {
					dataset.typed = true;
					return dataset;
				}
			}
			return this.wrapped["~run"](dataset, config$1);
		}
	});
}

//#endregion
//#region src/schemas/union/utils/_subIssues/_subIssues.ts
/**
* Returns the sub issues of the provided datasets for the union issue.
*
* @param datasets The datasets.
*
* @returns The sub issues.
*
* @internal
*/
/* @__NO_SIDE_EFFECTS__ */
function _subIssues(datasets) {
	let issues;
	if (datasets) for (const dataset of datasets) if (issues) for (const issue of dataset.issues) issues.push(issue);
	else issues = dataset.issues;
	return issues;
}

//#endregion
//#region src/schemas/union/union.ts
/* @__NO_SIDE_EFFECTS__ */
function dist_union(options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "union",
		reference: dist_union,
		expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "|"),
		async: false,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			let validDataset;
			let typedDatasets;
			let untypedDatasets;
			for (const schema of this.options) {
				const optionDataset = schema["~run"]({ value: dataset.value }, config$1);
				if (optionDataset.typed) if (optionDataset.issues) if (typedDatasets) typedDatasets.push(optionDataset);
				else typedDatasets = [optionDataset];
				else {
					validDataset = optionDataset;
					break;
				}
				else if (untypedDatasets) untypedDatasets.push(optionDataset);
				else untypedDatasets = [optionDataset];
			}
			if (validDataset) return validDataset;
			if (typedDatasets) {
				if (typedDatasets.length === 1) return typedDatasets[0];
				_addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(typedDatasets) });
				dataset.typed = true;
			} else if (untypedDatasets?.length === 1) return untypedDatasets[0];
			else _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(untypedDatasets) });
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/union/unionAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function unionAsync(options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "union",
		reference: unionAsync,
		expects: /* @__PURE__ */ _joinExpects(options.map((option) => option.expects), "|"),
		async: true,
		options,
		message: message$1,
		async "~run"(dataset, config$1) {
			let validDataset;
			let typedDatasets;
			let untypedDatasets;
			for (const schema of this.options) {
				const optionDataset = await schema["~run"]({ value: dataset.value }, config$1);
				if (optionDataset.typed) if (optionDataset.issues) if (typedDatasets) typedDatasets.push(optionDataset);
				else typedDatasets = [optionDataset];
				else {
					validDataset = optionDataset;
					break;
				}
				else if (untypedDatasets) untypedDatasets.push(optionDataset);
				else untypedDatasets = [optionDataset];
			}
			if (validDataset) return validDataset;
			if (typedDatasets) {
				if (typedDatasets.length === 1) return typedDatasets[0];
				_addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(typedDatasets) });
				dataset.typed = true;
			} else if (untypedDatasets?.length === 1) return untypedDatasets[0];
			else _addIssue(this, "type", dataset, config$1, { issues: /* @__PURE__ */ _subIssues(untypedDatasets) });
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/unknown/unknown.ts
/**
* Creates a unknown schema.
*
* @returns A unknown schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function unknown() {
	return _standardSchema({
		kind: "schema",
		type: "unknown",
		reference: unknown,
		expects: "unknown",
		async: false,
		"~run"(dataset) {
			dataset.typed = true;
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/variant/variant.ts
/* @__NO_SIDE_EFFECTS__ */
function variant(key, options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "variant",
		reference: variant,
		expects: "Object",
		async: false,
		key,
		options,
		message: message$1,
		"~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				let outputDataset;
				let maxDiscriminatorPriority = 0;
				let invalidDiscriminatorKey = this.key;
				let expectedDiscriminators = [];
				const parseOptions = (variant$1, allKeys) => {
					for (const schema of variant$1.options) {
						if (schema.type === "variant") parseOptions(schema, new Set(allKeys).add(schema.key));
						else {
							let keysAreValid = true;
							let currentPriority = 0;
							for (const currentKey of allKeys) {
								const discriminatorSchema = schema.entries[currentKey];
								if (currentKey in input ? discriminatorSchema["~run"]({
									typed: false,
									value: input[currentKey]
								}, ABORT_EARLY_CONFIG).issues : discriminatorSchema.type !== "exact_optional" && discriminatorSchema.type !== "optional" && discriminatorSchema.type !== "nullish") {
									keysAreValid = false;
									if (invalidDiscriminatorKey !== currentKey && (maxDiscriminatorPriority < currentPriority || maxDiscriminatorPriority === currentPriority && currentKey in input && !(invalidDiscriminatorKey in input))) {
										maxDiscriminatorPriority = currentPriority;
										invalidDiscriminatorKey = currentKey;
										expectedDiscriminators = [];
									}
									if (invalidDiscriminatorKey === currentKey) expectedDiscriminators.push(schema.entries[currentKey].expects);
									break;
								}
								currentPriority++;
							}
							if (keysAreValid) {
								const optionDataset = schema["~run"]({ value: input }, config$1);
								if (!outputDataset || !outputDataset.typed && optionDataset.typed) outputDataset = optionDataset;
							}
						}
						if (outputDataset && !outputDataset.issues) break;
					}
				};
				parseOptions(this, new Set([this.key]));
				if (outputDataset) return outputDataset;
				_addIssue(this, "type", dataset, config$1, {
					input: input[invalidDiscriminatorKey],
					expected: /* @__PURE__ */ _joinExpects(expectedDiscriminators, "|"),
					path: [{
						type: "object",
						origin: "value",
						input,
						key: invalidDiscriminatorKey,
						value: input[invalidDiscriminatorKey]
					}]
				});
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/variant/variantAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function variantAsync(key, options, message$1) {
	return _standardSchema({
		kind: "schema",
		type: "variant",
		reference: variantAsync,
		expects: "Object",
		async: true,
		key,
		options,
		message: message$1,
		async "~run"(dataset, config$1) {
			const input = dataset.value;
			if (input && typeof input === "object") {
				let outputDataset;
				let maxDiscriminatorPriority = 0;
				let invalidDiscriminatorKey = this.key;
				let expectedDiscriminators = [];
				const parseOptions = async (variant$1, allKeys) => {
					for (const schema of variant$1.options) {
						if (schema.type === "variant") await parseOptions(schema, new Set(allKeys).add(schema.key));
						else {
							let keysAreValid = true;
							let currentPriority = 0;
							for (const currentKey of allKeys) {
								const discriminatorSchema = schema.entries[currentKey];
								if (currentKey in input ? (await discriminatorSchema["~run"]({
									typed: false,
									value: input[currentKey]
								}, ABORT_EARLY_CONFIG)).issues : discriminatorSchema.type !== "exact_optional" && discriminatorSchema.type !== "optional" && discriminatorSchema.type !== "nullish") {
									keysAreValid = false;
									if (invalidDiscriminatorKey !== currentKey && (maxDiscriminatorPriority < currentPriority || maxDiscriminatorPriority === currentPriority && currentKey in input && !(invalidDiscriminatorKey in input))) {
										maxDiscriminatorPriority = currentPriority;
										invalidDiscriminatorKey = currentKey;
										expectedDiscriminators = [];
									}
									if (invalidDiscriminatorKey === currentKey) expectedDiscriminators.push(schema.entries[currentKey].expects);
									break;
								}
								currentPriority++;
							}
							if (keysAreValid) {
								const optionDataset = await schema["~run"]({ value: input }, config$1);
								if (!outputDataset || !outputDataset.typed && optionDataset.typed) outputDataset = optionDataset;
							}
						}
						if (outputDataset && !outputDataset.issues) break;
					}
				};
				await parseOptions(this, new Set([this.key]));
				if (outputDataset) return outputDataset;
				_addIssue(this, "type", dataset, config$1, {
					input: input[invalidDiscriminatorKey],
					expected: /* @__PURE__ */ _joinExpects(expectedDiscriminators, "|"),
					path: [{
						type: "object",
						origin: "value",
						input,
						key: invalidDiscriminatorKey,
						value: input[invalidDiscriminatorKey]
					}]
				});
			} else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/schemas/void/void.ts
/* @__NO_SIDE_EFFECTS__ */
function void_(message$1) {
	return _standardSchema({
		kind: "schema",
		type: "void",
		reference: void_,
		expects: "void",
		async: false,
		message: message$1,
		"~run"(dataset, config$1) {
			if (dataset.value === void 0) dataset.typed = true;
			else _addIssue(this, "type", dataset, config$1);
			return dataset;
		}
	});
}

//#endregion
//#region src/methods/keyof/keyof.ts
/* @__NO_SIDE_EFFECTS__ */
function keyof(schema, message$1) {
	return /* @__PURE__ */ picklist(Object.keys(schema.entries), message$1);
}

//#endregion
//#region src/methods/message/message.ts
/**
* Changes the local message configuration of a schema.
*
* @param schema The schema to configure.
* @param message_ The error message.
*
* @returns The configured schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function message(schema, message_) {
	return _standardSchema({
		...schema,
		"~run"(dataset, config$1) {
			return schema["~run"](dataset, {
				...config$1,
				message: message_
			});
		}
	});
}

//#endregion
//#region src/methods/omit/omit.ts
/**
* Creates a modified copy of an object schema that does not contain the
* selected entries.
*
* @param schema The schema to omit from.
* @param keys The selected entries.
*
* @returns An object schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function omit(schema, keys) {
	const entries$1 = { ...schema.entries };
	for (const key of keys) delete entries$1[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/parse/parse.ts
/**
* Parses an unknown input based on a schema.
*
* @param schema The schema to be used.
* @param input The input to be parsed.
* @param config The parse configuration.
*
* @returns The parsed input.
*/
function parse(schema, input, config$1) {
	const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
	if (dataset.issues) throw new ValiError(dataset.issues);
	return dataset.value;
}

//#endregion
//#region src/methods/parse/parseAsync.ts
/**
* Parses an unknown input based on a schema.
*
* @param schema The schema to be used.
* @param input The input to be parsed.
* @param config The parse configuration.
*
* @returns The parsed input.
*/
async function parseAsync(schema, input, config$1) {
	const dataset = await schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
	if (dataset.issues) throw new ValiError(dataset.issues);
	return dataset.value;
}

//#endregion
//#region src/methods/parser/parser.ts
/* @__NO_SIDE_EFFECTS__ */
function parser(schema, config$1) {
	const func = (input) => parse(schema, input, config$1);
	func.schema = schema;
	func.config = config$1;
	return func;
}

//#endregion
//#region src/methods/parser/parserAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function parserAsync(schema, config$1) {
	const func = (input) => parseAsync(schema, input, config$1);
	func.schema = schema;
	func.config = config$1;
	return func;
}

//#endregion
//#region src/methods/partial/partial.ts
/* @__NO_SIDE_EFFECTS__ */
function partial(schema, keys) {
	const entries$1 = {};
	for (const key in schema.entries) entries$1[key] = !keys || keys.includes(key) ? /* @__PURE__ */ optional(schema.entries[key]) : schema.entries[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/partial/partialAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function partialAsync(schema, keys) {
	const entries$1 = {};
	for (const key in schema.entries) entries$1[key] = !keys || keys.includes(key) ? /* @__PURE__ */ optionalAsync(schema.entries[key]) : schema.entries[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/pick/pick.ts
/**
* Creates a modified copy of an object schema that contains only the selected
* entries.
*
* @param schema The schema to pick from.
* @param keys The selected entries.
*
* @returns An object schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function pick(schema, keys) {
	const entries$1 = {};
	for (const key of keys) entries$1[key] = schema.entries[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/pipe/pipe.ts
/* @__NO_SIDE_EFFECTS__ */
function pipe(...pipe$1) {
	return _standardSchema({
		...pipe$1[0],
		pipe: pipe$1,
		"~run"(dataset, config$1) {
			for (const item of pipe$1) if (item.kind !== "metadata") {
				if (dataset.issues && (item.kind === "schema" || item.kind === "transformation")) {
					dataset.typed = false;
					break;
				}
				if (!dataset.issues || !config$1.abortEarly && !config$1.abortPipeEarly) dataset = item["~run"](dataset, config$1);
			}
			return dataset;
		}
	});
}

//#endregion
//#region src/methods/pipe/pipeAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function pipeAsync(...pipe$1) {
	return _standardSchema({
		...pipe$1[0],
		pipe: pipe$1,
		async: true,
		async "~run"(dataset, config$1) {
			for (const item of pipe$1) if (item.kind !== "metadata") {
				if (dataset.issues && (item.kind === "schema" || item.kind === "transformation")) {
					dataset.typed = false;
					break;
				}
				if (!dataset.issues || !config$1.abortEarly && !config$1.abortPipeEarly) dataset = await item["~run"](dataset, config$1);
			}
			return dataset;
		}
	});
}

//#endregion
//#region src/methods/required/required.ts
/* @__NO_SIDE_EFFECTS__ */
function required(schema, arg2, arg3) {
	const keys = Array.isArray(arg2) ? arg2 : void 0;
	const message$1 = Array.isArray(arg2) ? arg3 : arg2;
	const entries$1 = {};
	for (const key in schema.entries) entries$1[key] = !keys || keys.includes(key) ? /* @__PURE__ */ nonOptional(schema.entries[key], message$1) : schema.entries[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/required/requiredAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function requiredAsync(schema, arg2, arg3) {
	const keys = Array.isArray(arg2) ? arg2 : void 0;
	const message$1 = Array.isArray(arg2) ? arg3 : arg2;
	const entries$1 = {};
	for (const key in schema.entries) entries$1[key] = !keys || keys.includes(key) ? /* @__PURE__ */ nonOptionalAsync(schema.entries[key], message$1) : schema.entries[key];
	return _standardSchema({
		...schema,
		entries: entries$1
	});
}

//#endregion
//#region src/methods/safeParse/safeParse.ts
/**
* Parses an unknown input based on a schema.
*
* @param schema The schema to be used.
* @param input The input to be parsed.
* @param config The parse configuration.
*
* @returns The parse result.
*/
/* @__NO_SIDE_EFFECTS__ */
function safeParse(schema, input, config$1) {
	const dataset = schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
	return {
		typed: dataset.typed,
		success: !dataset.issues,
		output: dataset.value,
		issues: dataset.issues
	};
}

//#endregion
//#region src/methods/safeParse/safeParseAsync.ts
/**
* Parses an unknown input based on a schema.
*
* @param schema The schema to be used.
* @param input The input to be parsed.
* @param config The parse configuration.
*
* @returns The parse result.
*/
/* @__NO_SIDE_EFFECTS__ */
async function safeParseAsync(schema, input, config$1) {
	const dataset = await schema["~run"]({ value: input }, /* @__PURE__ */ getGlobalConfig(config$1));
	return {
		typed: dataset.typed,
		success: !dataset.issues,
		output: dataset.value,
		issues: dataset.issues
	};
}

//#endregion
//#region src/methods/safeParser/safeParser.ts
/* @__NO_SIDE_EFFECTS__ */
function safeParser(schema, config$1) {
	const func = (input) => /* @__PURE__ */ safeParse(schema, input, config$1);
	func.schema = schema;
	func.config = config$1;
	return func;
}

//#endregion
//#region src/methods/safeParser/safeParserAsync.ts
/* @__NO_SIDE_EFFECTS__ */
function safeParserAsync(schema, config$1) {
	const func = (input) => /* @__PURE__ */ safeParseAsync(schema, input, config$1);
	func.schema = schema;
	func.config = config$1;
	return func;
}

//#endregion
//#region src/methods/summarize/summarize.ts
/**
* Summarize the error messages of issues in a pretty-printable multi-line string.
*
* @param issues The list of issues.
*
* @returns A summary of the issues.
*
* @beta
*/
/* @__NO_SIDE_EFFECTS__ */
function summarize(issues) {
	let summary = "";
	for (const issue of issues) {
		if (summary) summary += "\n";
		summary += `× ${issue.message}`;
		const dotPath = /* @__PURE__ */ getDotPath(issue);
		if (dotPath) summary += `\n  → at ${dotPath}`;
	}
	return summary;
}

//#endregion
//#region src/methods/unwrap/unwrap.ts
/**
* Unwraps the wrapped schema.
*
* @param schema The schema to be unwrapped.
*
* @returns The unwrapped schema.
*/
/* @__NO_SIDE_EFFECTS__ */
function unwrap(schema) {
	return schema.wrapped;
}

//#endregion

;// CONCATENATED MODULE: ./build/js/model/limits.js
const MIB = 1024 * 1024;
/** Set well above real use. Past one, that input is refused or cut and the rest is reported. */
const LIMITS = {
    fileBytes: 256 * MIB,
    nesting: 64,
    /** Parsing `[{},{},...]` takes some thirty times its size, so size alone does not bound memory. */
    valuesInFile: 20_000_000,
    files: 10_000,
    commandLength: 4096,
    nameLength: 4096,
    /** A year. */
    seconds: 366 * 24 * 3600,
    downloadBytes: 32 * MIB,
};

;// CONCATENATED MODULE: ./build/js/model/fields.js
// The pieces that the published fields are made of. One definition gives a field's type, validator and JSON Schema.


function described(schema, description) {
    return pipe(schema, dist_description(description));
}
function fields_optional(schema, description) {
    return optional(described(schema, description));
}
const seconds = pipe(number(), minValue(0), maxValue(LIMITS.seconds));
const fields_integer = pipe(number(), integer());
const start = described(seconds, 'Seconds since the suite started');
const phase = picklist(['setup', 'call', 'teardown']);

;// CONCATENATED MODULE: ./build/js/model/kinds.js
// The kinds of activity. Reading, writing, masking, merging, totals, lanes, the trace and the page all loop over this
// table, so a new kind is one more row.


const COMMON_FIELDS = {
    duration_s: seconds,
    start_s: optional(start),
    phase: optional(phase),
    fixture: fields_optional(string(), 'The fixture or hook that was running'),
    caller: fields_optional(string(), 'path:line, from the root of the repository'),
    origin: fields_optional(string(), 'The line of the test or fixture that led to `caller`, if that is in a helper'),
    unfinished: fields_optional(dist_boolean(), 'Still going when the suite died; the duration is the time so far'),
    id: fields_optional(fields_integer, 'Unique within its run. Only an activity that is a `parent` has one'),
    parent: fields_optional(fields_integer, 'The `id` of the activity that this one is a part of'),
};
function defineKind(kind) {
    return kind;
}
const KINDS = {
    call: defineKind({
        list: 'calls',
        type: 'docker',
        fields: {
            argv: described(string(), 'The masked command, or the method and path of an Engine API request'),
            operation: string(),
            returncode: described(nullable(fields_integer), 'Negative for death by signal, null when unknown'),
            ...COMMON_FIELDS,
            status: fields_optional(fields_integer, 'The HTTP status of an Engine API request'),
            stream: fields_optional(dist_boolean(), 'A follower that nobody waited for; not part of docker time'),
            image: fields_optional(string(), 'The image that is started, built or pulled'),
            targets: fields_optional(array(string()), 'Names or ids of the containers that the call is about'),
            options_id: fields_optional(fields_integer, 'Equal, within one run, for starts or builds with equal options'),
            grace_s: fields_optional(seconds, 'The grace period that a stop asks for'),
            detached: fields_optional(dist_boolean(), 'The container goes on after the call'),
        },
        look: { label: 'Other call', colours: ['#b9c2cc', '#545d68'] },
        name: ({ operation }) => operation,
        detail: ({ argv }) => argv,
        failure: ({ status = 0, returncode }) => {
            if (status >= 400)
                return `HTTP ${status}`;
            if (!returncode)
                return undefined;
            return returncode < 0 ? `signal ${-returncode}` : `exit ${returncode}`;
        },
    }),
    sleep: defineKind({
        list: 'sleeps',
        type: 'sleep',
        fields: {
            ...COMMON_FIELDS,
            polling: fields_optional(dist_boolean(), 'Its source shows it to be part of a poll or a retry'),
        },
        look: { label: 'Sleep', colours: ['#fcefb4', '#453608'], pattern: 'hatched' },
        name: () => 'sleep',
    }),
};
const KIND_NAMES = Object.keys(KINDS);
/** Its row of the table. The row's functions are only for activities of that kind. */
function kindOf({ kind }) {
    return KINDS[kind];
}
/** Makes a record with a value for each kind. */
function byKind(make) {
    return Object.fromEntries(KIND_NAMES.map((kind) => [kind, make(kind)]));
}
function hasFailed(activity) {
    return kindOf(activity).failure?.(activity) !== undefined;
}
function waitedSeconds({ stream, duration_s }) {
    return stream ? 0 : duration_s;
}

;// CONCATENATED MODULE: ./build/js/model/location.js
function parseLocation(text) {
    const [, path = text, line] = /^(.*):([1-9]\d{0,8})$/s.exec(text ?? '') ?? [];
    return (path === undefined ? undefined : { path, line: line && Number(line) });
}
function formatLocation(location) {
    return (location?.line === undefined ? location?.path : `${location.path}:${location.line}`);
}
function isLocation(value) {
    return typeof value === 'object' && value !== null && 'path' in value;
}

;// CONCATENATED MODULE: ./build/js/model/regression.js
// A run's verdict against its baselines. It is kept in the profile, since the baselines are not.

const regression_seconds = pipe(number(), minValue(0), maxValue(Number.MAX_SAFE_INTEGER));
const count = pipe(number(), integer(), minValue(0));
const unit = { name: string(), kind: picklist(['test', 'fixture', 'other', 'suite']) };
const changeSchema = object({
    ...unit,
    direction: picklist(['slower', 'faster']),
    before_s: regression_seconds,
    after_s: regression_seconds,
    cause: picklist(['calls', 'call-speed', 'sleep', 'test-code']),
    explanation: string(),
});
const comparisonSchema = object({
    against: pipe(string(), dist_description('The base branch, or "the baseline" for local profiles')),
    baselines: count,
    measure: picklist(['elapsed', 'docker and sleep', 'docker']),
    before_s: regression_seconds,
    after_s: regression_seconds,
    runner_factor: pipe(regression_seconds, dist_description('How many times as long everything took; 1 unless it was across the board')),
    regressions: count,
    changes: array(changeSchema),
    added: array(object({ ...unit, seconds: regression_seconds })),
    removed: array(object({ ...unit, seconds: regression_seconds })),
});

;// CONCATENATED MODULE: ./build/js/model/profile.js
// The facts of a profile. Importers make them, and everything else reads them.



const RECORDERS = ['cli', 'pytest', 'node', 'api', 'events'];
const spanSchema = object({
    start_s: start,
    duration_s: seconds,
    phase: optional(phase),
    fixture: optional(string()),
});
const containerSchema = object({
    id: string(),
    run_id: string(),
    name: string(),
    image: string(),
    owner: described(string(), 'The name of the entry whose call made it'),
    fixture: optional(string()),
    location: fields_optional(string(), 'path:line of the code that made it'),
    architecture: fields_optional(string(), 'The architecture of its image'),
    created_s: start,
    started_s: optional(start),
    lifetime_s: described(seconds, 'From creation to removal, or to the end of the run'),
    running_s: fields_optional(seconds, 'From its first start until it first exited'),
    time_to_healthy_s: optional(seconds),
    health_probes: fields_optional(fields_integer, 'Health checks up to the first that passed; the engine keeps five'),
    health_start_period: fields_optional(dist_boolean(), 'Its first health checks followed `start_interval`, and not `interval`'),
    stops: array(object({
        start_s: start,
        duration_s: seconds,
        killed: dist_boolean(),
        grace_s: fields_optional(seconds, 'From the signal to the SIGKILL'),
    })),
    killed: described(dist_boolean(), 'A stop ended in SIGKILL'),
    left_behind: described(dist_boolean(), 'It still existed when the suite ended'),
    left_running: dist_boolean(),
});
const runSchema = object({
    id: described(string(), 'Empty when files were only merged'),
    arch: string(),
    command: nullable(string()),
    exit_code: nullable(fields_integer),
    signal: nullable(string()),
    elapsed_s: nullable(seconds),
    recorders: described(array(string()), 'The recorders that saw the run'),
    started_at: optional(string()),
    interrupted: optional(object({ reason: picklist(['timeout', 'cancel']), at_s: start })),
    engine_arch: optional(string()),
    unexplained_containers: fields_optional(fields_integer, 'How many the engine made meanwhile that no recorded call explains'),
    commit: optional(string()),
    attempt: optional(fields_integer),
    job: fields_optional(string(), 'The id of the workflow job'),
    job_variant: fields_optional(string(), 'Equal for the same step and matrix values of that job'),
    baseline: optional(comparisonSchema),
});
const problemSchema = object({
    code: string(),
    level: picklist(['warning', 'note']),
    message: described(string(), 'Text in which `backticks` mark code'),
});
const OUTSIDE_ANY_TEST = 'outside any test';
function emptyProfile() {
    return { runs: [], tests: [], shared: [], containers: [], problems: [] };
}
/** Stands for a run that we did not record, whose files were only merged. */
function unrecordedRun(label) {
    return { id: '', ...label, command: null, exit_code: null, signal: null, elapsed_s: null, recorders: [] };
}
function listEntries(profile) {
    return [...profile.tests, ...profile.shared];
}
function findTestFile(entry) {
    return entry.file ?? /^(.+?)::/.exec(entry.name)?.[1];
}
function listActivities(entry, kind) {
    return entry.activities.filter((activity) => activity.kind === kind);
}
/** When an entry began, as far as it is known. */
function findStart({ spans, activities }) {
    return (spans?.[0] ?? activities[0])?.start_s;
}
function hasWork(profile) {
    return profile.tests.length > 0 || profile.shared.some(({ activities }) => activities.length > 0);
}

;// CONCATENATED MODULE: ./build/js/analysis/totals.js
// Summed time: durations added up. In a parallel run it exceeds the elapsed time.



class Tally {
    count = 0;
    total = 0;
    longest = 0;
    add(seconds) {
        this.count++;
        this.total += seconds;
        this.longest = Math.max(this.longest, seconds);
    }
    get average() {
        return this.count === 0 ? 0 : this.total / this.count;
    }
}
function computeTotals(entries) {
    const totals = byKind(() => new Tally());
    const byOperation = new Map();
    for (const { activities } of entries) {
        for (const activity of activities) {
            totals[activity.kind].add(waitedSeconds(activity));
            if (activity.kind !== 'call')
                continue;
            let tally = byOperation.get(activity.operation);
            if (!tally)
                byOperation.set(activity.operation, (tally = new Tally()));
            tally.add(waitedSeconds(activity));
        }
    }
    return Object.assign(totals, { byOperation: [...byOperation].sort(([, a], [, b]) => b.total - a.total) });
}
/** Undefined when only its calls were seen, and not its start and end. */
function elapsedSeconds(entry) {
    return entry.spans ? sumBy(entry.spans, (span) => span.duration_s) : entry.elapsed_s;
}
function isTimed(entry) {
    return elapsedSeconds(entry) !== undefined;
}
/** The best measure there is of what an entry cost. */
function costSeconds(entry) {
    return elapsedSeconds(entry) ?? sumBy(entry.activities, (one) => (one.parent === undefined ? waitedSeconds(one) : 0));
}
/** Whether a total of 0 means "none" or "not measured". */
function computeCoverage(entries, kind) {
    const tests = entries.filter((entry) => entry.role !== 'outside');
    const judged = tests.length > 0 ? tests : entries;
    // What concurrent tests did is in the total, if that includes the entry that was charged in their place.
    const hasPool = entries.some((entry) => entry.role === 'file' || entry.role === 'outside');
    const measured = judged.filter((entry) => entry.measured[kind] === 'all' || (hasPool && entry.measured[kind] === 'concurrent')).length;
    if (measured > 0 && measured === judged.length)
        return 'all';
    return measured > 0 || entries.some((entry) => listActivities(entry, kind).length > 0) ? 'some' : 'none';
}

;// CONCATENATED MODULE: ./build/js/analysis/groups.js
// Time by fixture and by file.



function listFixtureUses(entry) {
    return [...groupBy(entry.spans ?? [], (span) => span.fixture)].flatMap(([name, spans]) => name === undefined
        ? []
        : {
            name,
            entry,
            scope: entry.scope ?? 'function',
            setUps: entry.role === 'fixture' ? Math.max(1, spans.filter(({ phase }) => phase === 'setup').length) : 1,
            seconds: sumBy(spans, (span) => span.duration_s),
            activities: entry.activities.filter(({ fixture }) => fixture === name),
        });
}
function groupByFixture(entries) {
    return [...groupBy(entries.flatMap(listFixtureUses), (use) => `${use.scope} ${use.name}`).values()].map((uses) => ({
        name: uses[0].name,
        scope: uses[0].scope,
        setUps: sumBy(uses, (use) => use.setUps),
        seconds: sumBy(uses, (use) => use.seconds),
        totals: computeTotals(uses),
        entries: uses.map((use) => use.entry),
    }));
}
/** A file's time includes the fixtures that are scoped to it. */
function groupByFile(entries) {
    return [...groupBy(entries, findTestFile)].flatMap(([file, own]) => {
        if (file === undefined)
            return [];
        // What is charged to the file itself happened while its tests ran, and is in their time already.
        const timed = own.some(isTimed);
        const seconds = sumBy(own, (entry) => (timed && entry.role === 'file' ? 0 : costSeconds(entry)));
        return { file, entries: own, seconds, timed };
    });
}

;// CONCATENATED MODULE: ./build/js/analysis/patterns/sequences.js
// What each entry did, in order: the view of a profile that patterns and rules share.





function isCall(placed) {
    return placed.activity.kind === 'call';
}
function isSleep(placed) {
    return placed.activity.kind === 'sleep';
}
/** Whether its place in the sequence means anything. */
function isOrdered({ activity }) {
    return activity.start_s !== undefined;
}
/** The line in the test or fixture, or failing that the nearest thing known. */
function findLocation({ activity, entry }) {
    return activity.origin ?? activity.caller ?? entry.location ?? parseLocation(findTestFile(entry));
}
/** The location that accounts for the most time. */
function findMainLocation(all) {
    const groups = groupBy(all, (placed) => formatLocation(findLocation(placed))).values();
    const [main] = largest(groups, 1, (here) => sumBy(here, intervalLength));
    return main && findLocation(main[0]);
}
function placeAll(entry) {
    let unordered = -1;
    return entry.activities
        .toSorted((a, b) => (a.start_s ?? -1) - (b.start_s ?? -1))
        .map((activity, index) => {
        const start = activity.start_s ?? (unordered -= activity.duration_s);
        return { entry, activity, index, start, end: start + activity.duration_s };
    });
}
class Sequences {
    entries;
    byEntry;
    byTime = new Map();
    byOperation;
    constructor(entries) {
        this.entries = entries;
        this.byEntry = new Map(entries.map((entry) => [entry, placeAll(entry)]));
        this.byOperation = groupBy(this.all().filter(isCall), ({ activity }) => activity.operation);
    }
    all() {
        return [...this.byEntry.values()].flat();
    }
    of(entry) {
        return this.byEntry.get(entry) ?? [];
    }
    during(entry, interval) {
        const index = this.byTime.get(entry) ?? new IntervalIndex(this.of(entry));
        this.byTime.set(entry, index);
        return index.overlapping(interval);
    }
    /** The calls that have any of these effects. */
    callsThat(...effects) {
        return [...this.byOperation].flatMap(([operation, calls]) => (does(operation, ...effects) ? calls : []));
    }
}

;// CONCATENATED MODULE: ./build/js/analysis/patterns/polls.js
// Tells the sleeps of a poll from fixed ones.




/** Equal for repeats of one probe. The three requests of an API exec share theirs. */
function probeKey({ argv, operation, targets }) {
    return `${operation} ${targets?.[0] ?? ''} ${argv.replace(/^[A-Z]+ \/\S*/, '')}`;
}
function hasLine({ activity }) {
    return activity.caller?.line !== undefined;
}
/** A shell's sleep has no line, so its length has to tell it from the others in its script. */
function sleepSiteKey(sleep) {
    const [caller = '', { duration_s }] = [formatLocation(sleep.activity.caller), sleep.activity];
    return hasLine(sleep) ? caller : `${caller} ${Math.floor(duration_s * 2) / 2}`;
}
function siteKey({ activity }) {
    return JSON.stringify([activity.caller, activity.origin]);
}
function sameLine(a, b) {
    return hasLine(a) && siteKey(a) === siteKey(b);
}
function listPauses(sequence) {
    const pauses = [];
    let calls = [];
    for (const placed of sequence) {
        if (isCall(placed) && !placed.activity.stream)
            calls.push(placed);
        if (!isSleep(placed))
            continue;
        const before = calls;
        calls = [];
        pauses.push({ sleep: placed, before, after: calls });
    }
    return pauses;
}
/** A probe may take a few calls, so its repeat need not be the very next one. */
const CALLS_IN_A_PROBE = 6;
function findRepeat({ before, after }) {
    const last = before.at(-1);
    const key = last && probeKey(last.activity);
    return after.slice(0, CALLS_IN_A_PROBE).find(({ activity }) => probeKey(activity) === key);
}
/** One sleep is a poll's if the call before it is tried again, and was a failure, a look, or is the same line. */
function retries(pause) {
    const [last, again] = [pause.before.at(-1), findRepeat(pause)];
    if (!last || !again)
        return false;
    return (hasFailed(last.activity) || sameLine(last, again) || (!hasLine(last) && does(last.activity.operation, 'looks')));
}
function continues(earlier, later) {
    if (later.before.length > CALLS_IN_A_PROBE)
        return false;
    if (later.before.length === 0)
        return (sameLine(earlier.sleep, later.sleep) ||
            (!hasLine(later.sleep) && sleepSiteKey(earlier.sleep) === sleepSiteKey(later.sleep)));
    const sameSleep = hasLine(later.sleep)
        ? sameLine(earlier.sleep, later.sleep)
        : sleepSiteKey(earlier.sleep) === sleepSiteKey(later.sleep);
    // A loop's last round may end in its sleep; one that sleeps first has no probe before its first round.
    return sameSleep && (findRepeat(later) !== undefined || retries(earlier));
}
function listProbes(pauses) {
    const sample = pauses.map(findRepeat).find((probe) => probe !== undefined);
    if (!sample)
        return [];
    const isProbe = ({ activity }) => probeKey(activity) === probeKey(sample.activity);
    const first = pauses[0]?.before.slice(-CALLS_IN_A_PROBE) ?? [];
    return [...first, ...pauses.flatMap(({ after }) => after.slice(0, CALLS_IN_A_PROBE))].filter(isProbe);
}
/** Two equal sleeps with no line may well be two lines. */
function isPoll(chain) {
    const [{ sleep }] = chain;
    return sleep.activity.polling === true || chain.length > (hasLine(sleep) ? 1 : 2) || chain.some(retries);
}
function findPollsIn(sequence) {
    const chains = [];
    for (const pause of listPauses(sequence)) {
        const chain = chains.at(-1);
        const last = chain?.at(-1);
        if (chain && last && continues(last, pause))
            chain.push(pause);
        else
            chains.push([pause]);
    }
    return chains
        .filter(isPoll)
        .map((chain) => ({ sleeps: chain.map(({ sleep }) => sleep), probes: listProbes(chain) }));
}
function findPolls(sequences) {
    return sequences.entries.flatMap((entry) => findPollsIn(sequences.of(entry).filter(isOrdered)));
}

;// CONCATENATED MODULE: ./build/js/analysis/compare/measures.js
// Each test and fixture of a profile, as the numbers that are compared.









const WHOLE_SUITE = 'all tests together';
function measureEntries(name, kind, entries, comparable) {
    const calls = entries.flatMap((entry) => listActivities(entry, 'call').filter((call) => comparable.keepsCall(call, entry)));
    const sleeps = comparable.sleeps
        ? entries.flatMap((entry) => listActivities(entry, 'sleep').filter(comparable.keepsSleep))
        : [];
    const polls = findPolls(new Sequences(entries));
    const polled = new Set(polls.flatMap((poll) => poll.sleeps.map(({ activity }) => activity)));
    // The last probe stays, as it is all there is of a poll that needs no second try.
    const earlyProbes = new Set(polls.flatMap(({ probes }) => probes.slice(0, -1).map(({ activity }) => activity)));
    const seconds = (items) => sumBy(items, (item) => item.duration_s);
    const [docker, sleep] = [seconds(calls), seconds(sleeps)];
    const byClock = comparable.timed && entries.some(isTimed);
    const countOf = (effect) => comparable.pluginOnly
        ? 0
        : calls.filter((call) => does(call.operation, effect) && !hasFailed(call) && !earlyProbes.has(call)).length;
    const fixed = groupBy(sleeps.filter((one) => !one.polling && !polled.has(one)), ({ caller }) => formatLocation(caller) ?? '');
    return {
        name,
        kind,
        outcome: entries[0]?.outcome,
        cost: byClock ? sumBy(entries, (entry) => elapsedSeconds(entry) ?? 0) : docker + sleep,
        operations: new Map([...groupBy(calls, (call) => call.operation)].map(([operation, own]) => [
            operation,
            { count: own.length, seconds: seconds(own) },
        ])),
        docker,
        sleep,
        fixedSleeps: new Map([...fixed].map(([caller, own]) => [caller, seconds(own)])),
        boots: countOf('creates'),
        builds: countOf('builds'),
        hasGap: entries.some(comparable.hasGap),
        setUps: kind === 'fixture'
            ? Math.max(1, sumBy(entries.flatMap(listFixtureUses), (use) => use.setUps))
            : 1,
    };
}
/** A retried test is its last attempt, and a skipped one is not there. Collection is left out: it depends on caches. */
function measureProfile(profile, comparable) {
    const measures = new Map();
    for (const [name, attempts] of groupBy(profile.tests, (test) => test.name)) {
        const last = largest(attempts.toReversed(), 1, ({ attempt = 1 }) => attempt);
        if (last[0]?.outcome !== 'skipped')
            measures.set(`test ${name}`, measureEntries(name, 'test', last, comparable));
    }
    const shared = profile.shared.filter((entry) => entry.role !== 'collection');
    for (const [key, entries] of groupBy(shared, ({ role, scope = '', name }) => `${role} ${scope} ${name}`)) {
        measures.set(key, measureEntries(entries[0].name, entries[0].role === 'fixture' ? 'fixture' : 'other', entries, comparable));
    }
    return comparable.wholeOnly ? new Map([[WHOLE_SUITE, addMeasures([...measures.values()], WHOLE_SUITE)]]) : measures;
}
function fixedSleepSeconds(measure) {
    return sumBy(measure.fixedSleeps.values(), Number);
}
/** As if it had been set up this often. */
function scaleMeasure(measure, setUps) {
    const factor = setUps / measure.setUps;
    // Rounded up: of several workers, only the first may boot or build.
    const starts = (count) => Math.ceil((count * setUps) / measure.setUps);
    return {
        ...measure,
        cost: measure.cost * factor,
        docker: measure.docker * factor,
        sleep: measure.sleep * factor,
        boots: starts(measure.boots),
        builds: starts(measure.builds),
        operations: new Map([...measure.operations].map(([name, { count, seconds }]) => [
            name,
            { count: count * factor, seconds: seconds * factor },
        ])),
        fixedSleeps: new Map([...measure.fixedSleeps].map(([caller, seconds]) => [caller, seconds * factor])),
    };
}
function addMeasures(measures, name) {
    const operations = new Map();
    for (const [operation, { count, seconds }] of measures.flatMap((measure) => [...measure.operations])) {
        const sum = operations.get(operation) ?? { count: 0, seconds: 0 };
        operations.set(operation, { count: sum.count + count, seconds: sum.seconds + seconds });
    }
    const fixedSleeps = new Map();
    for (const [caller, seconds] of measures.flatMap((measure) => [...measure.fixedSleeps])) {
        fixedSleeps.set(caller, (fixedSleeps.get(caller) ?? 0) + seconds);
    }
    const total = (key) => sumBy(measures, (measure) => measure[key]);
    const [cost, docker, sleep, boots, builds] = [
        total('cost'),
        total('docker'),
        total('sleep'),
        total('boots'),
        total('builds'),
    ];
    return { name, kind: 'suite', cost, docker, sleep, boots, builds, operations, fixedSleeps, setUps: 1 };
}

;// CONCATENATED MODULE: ./build/js/analysis/compare/cause.js
// Splits the difference between two measures into more calls, slower calls, more sleep and other code.




const NONE = { count: 0, seconds: 0 };
function byOperation(before, after) {
    return unique([...before.operations.keys(), ...after.operations.keys()]).map((operation) => {
        const [was, is] = [before.operations.get(operation) ?? NONE, after.operations.get(operation) ?? NONE];
        const more = is.count - was.count;
        // Added calls at what they cost now, and removed ones at what they cost then.
        const fromCount = more === 0 ? 0 : more * (more > 0 ? is.seconds / is.count : was.seconds / was.count);
        return { operation, was, is, fromCount, fromSpeed: is.seconds - was.seconds - fromCount };
    });
}
/** How much longer the same builds and pulls took. */
function imageSlowdown(before, after) {
    const ofImages = byOperation(before, after).filter(({ operation }) => does(operation, 'builds', 'pulls', 'transfers'));
    return sumBy(ofImages, ({ fromSpeed }) => fromSpeed);
}
function splitChange(before, after) {
    const operations = byOperation(before, after);
    const sleep = after.sleep - before.sleep;
    return {
        calls: sumBy(operations, ({ fromCount }) => fromCount),
        'call-speed': sumBy(operations, ({ fromSpeed }) => fromSpeed),
        sleep,
        'test-code': after.cost - before.cost - (after.docker - before.docker) - sleep,
    };
}
function countChange(noun, was, is) {
    return `${pluralize(Math.round(is), noun)}, was ${Math.round(was)}`;
}
function explain(cause, before, after, sign) {
    const [more, slower] = sign > 0 ? ['more', 'slower'] : ['fewer', 'faster'];
    if (cause === 'test-code')
        return `${slower} code outside docker and sleep`;
    if (cause === 'sleep') {
        const [bigger, smaller] = sign > 0 ? [after, before] : [before, after];
        const change = Math.abs(after.sleep - before.sleep);
        const gain = ([caller, seconds]) => seconds - (smaller.fixedSleeps.get(caller) ?? 0);
        const [line] = largest(bigger.fixedSleeps, 1, gain);
        const what = `${sign > 0 ? 'more' : 'less'} sleep`;
        if (line?.[0] && gain(line) > change / 2)
            return `${what}: ${text_formatDuration(gain(line))} at ${quote(line[0])}`;
        const isPolling = fixedSleepSeconds(bigger) - fixedSleepSeconds(smaller) < change / 2;
        return `${what}: ${text_formatDuration(change)}${isPolling ? ' in polls' : ''}`;
    }
    const key = cause === 'calls' ? 'fromCount' : 'fromSpeed';
    const [main] = largest(byOperation(before, after), 1, (operation) => sign * operation[key]);
    if (!main)
        return `${more} calls`;
    const { operation, was, is } = main;
    if (cause === 'calls')
        return `${more} calls: ${countChange(`${quote(operation)} call`, was.count, is.count)}`;
    return `${slower} calls: ${quote(operation)} takes ${text_formatDuration(is.seconds / (is.count || 1))}, was ${text_formatDuration(was.seconds / (was.count || 1))}`;
}
/** `sign` is 1 for slower and -1 for faster. A boot brings its poll's sleeps with it, so it comes before them. */
function findCause(before, after, sign) {
    if (after.hasGap)
        return { cause: 'test-code', explanation: 'cause unknown: its calls or sleeps were not measured' };
    const split = splitChange(before, after);
    const change = Math.abs(after.cost - before.cost);
    const isMostlySleep = sign * (fixedSleepSeconds(after) - fixedSleepSeconds(before)) > change * 0.9;
    const bigger = sign > 0 ? after : before;
    for (const [key, noun] of [
        ['boots', 'container boot'],
        ['builds', 'build'],
    ]) {
        const extra = sign * (after[key] - before[key]);
        // One boot more than a hundred does not explain twice the time.
        if (extra <= 0 || isMostlySleep || (extra / bigger[key]) * bigger.cost < change / 2)
            continue;
        return {
            cause: 'calls',
            explanation: `${sign > 0 ? 'more' : 'fewer'} calls: ${countChange(noun, before[key], after[key])}`,
        };
    }
    const [cause = 'test-code'] = largest(Object.keys(split), 1, (candidate) => sign * split[candidate]);
    return { cause, explanation: explain(cause, before, after, sign) };
}

;// CONCATENATED MODULE: ./build/js/analysis/compare/comparable.js


function isImported(profile) {
    return profile.tests.length > 0 && profile.tests.every((test) => test.run_id === undefined && !isTimed(test));
}
const HOOKS = ['pytest', 'node'];
/** Which recorders could have seen a call shows in how it is written, and in whether it has a line. */
function allCouldSee({ argv, caller }, recorders) {
    const allHave = (...names) => recorders.every((used) => names.some((name) => used.includes(name)));
    if (/^[A-Z]+ \//.test(argv))
        return allHave('api');
    return (allHave('cli') && !argv.startsWith('/')) || (allHave(...HOOKS) && caller !== undefined);
}
function namesWhere(profiles, holds) {
    return new Set(profiles.flatMap((profile) => listEntries(profile).filter(holds)).map(({ name }) => name));
}
function sawNoClient(profile) {
    return (Boolean(profile.runs[0]?.unexplained_containers) &&
        listEntries(profile).every((entry) => listActivities(entry, 'call').length === 0));
}
function findComparable(profiles) {
    const imported = profiles.filter(isImported);
    const recorded = profiles.filter((profile) => !isImported(profile));
    const pluginOnly = imported.length > 0 && recorded.length > 0;
    const recorders = recorded.map(({ runs }) => runs[0]?.recorders ?? []);
    const agreeOn = (names) => new Set(recorders.map((used) => String(names.filter((name) => used.includes(name))))).size <= 1;
    const sameRecorders = agreeOn(['cli', 'api', ...HOOKS]);
    const seenByPlugin = new Set(imported.flatMap(({ tests }) => tests.flatMap((test) => listActivities(test, 'call').map(({ operation }) => `${operation} ${test.name}`))));
    const noCalls = profiles.some(sawNoClient);
    // An entry that was bypassed and has calls is still compared on them: the container may have been another job's.
    const unseen = namesWhere(profiles, (entry) => entry.measured.call === 'bypassed' && listActivities(entry, 'call').length === 0);
    const concurrent = namesWhere(profiles, ({ measured }) => Object.values(measured).includes('concurrent'));
    const inBody = ({ phase = 'call' }) => phase === 'call';
    return {
        timed: profiles.every(({ tests }) => tests.some(isTimed)),
        wholeOnly: new Set(profiles.map(({ tests }) => tests.length === 0)).size > 1,
        // Each of these sees other sleeps, and a sleep does not say which one saw it.
        sleeps: agreeOn(['cli', ...HOOKS]) &&
            profiles.every(({ tests }) => tests.length === 0 || tests.some((test) => test.measured.sleep)),
        pluginOnly,
        keepsCall: (call, entry) => {
            if (call.stream || noCalls || unseen.has(entry.name))
                return false;
            if (pluginOnly)
                return entry.role === 'test' && inBody(call) && seenByPlugin.has(`${call.operation} ${entry.name}`);
            return sameRecorders || allCouldSee(call, recorders);
        },
        // The plugin also counts the standard library's polling, with an empty caller.
        keepsSleep: (sleep) => !pluginOnly || (inBody(sleep) && sleep.caller?.path !== ''),
        hasGap: ({ name }) => noCalls || unseen.has(name) || concurrent.has(name),
    };
}

;// CONCATENATED MODULE: ./build/js/analysis/compare/noise.js
// What is not the change's fault: a runner that is slower across the board, and work that only moved.


const FEWEST_REFERENCE_TESTS = 3;
/** Shorter tests vary by half from run to run. */
const SHORTEST_REFERENCE_TEST_S = 0.1;
const ACROSS_THE_BOARD = { ratio: 1.2, share: 0.75 };
/** Smaller changes are noise, and a thousand of them would excuse anything. */
const SMALLEST_MOVE_S = 0.2;
const MOVABLE = ['calls', 'sleep', 'test-code'];
/** From the speed of the same work alone, so that a boot added to every test is not taken for a slow runner. */
function estimateMachineFactor(pairs) {
    const ratios = pairs.flatMap(({ before, after, presence }) => {
        const work = before.cost - before.sleep;
        if (presence !== 'both' || work < SHORTEST_REFERENCE_TEST_S || before.boots !== after.boots)
            return [];
        const split = splitChange(before, after);
        // Where there are calls they alone are asked: other code also holds waits that we cannot see.
        return before.docker >= work / 4 ? 1 + split['call-speed'] / before.docker : (work + split['test-code']) / work;
    });
    const share = (holds) => ratios.filter(holds).length / ratios.length;
    const { ratio: least, share: enough } = ACROSS_THE_BOARD;
    const isGeneral = share((ratio) => ratio >= least) >= enough || share((ratio) => ratio <= 1 / least) >= enough;
    return ratios.length >= FEWEST_REFERENCE_TESTS && isGeneral ? Math.max(0.01, median(ratios)) : 1;
}
/** By how many seconds the same calls of a typical test differ from its baseline's. It is 0 on a quiet machine. */
function estimateJitter(pairs) {
    const references = pairs.filter(({ presence, before }) => presence === 'both' && before.docker >= SHORTEST_REFERENCE_TEST_S);
    if (references.length < FEWEST_REFERENCE_TESTS)
        return 0;
    return median(references.map(({ before, after }) => Math.abs(splitChange(before, after)['call-speed'])));
}
function startsGained({ before, after }) {
    return after.boots + after.builds - before.boots - before.builds;
}
/** From where to where work may move. A test that is new or gone brings its own work, but for a shared container. */
function listRoutes(timed) {
    const isKeptTest = ({ presence, after }) => after.kind === 'test' && presence === 'both';
    const isShared = ({ after }) => after.kind !== 'test';
    const isEither = (pair) => isKeptTest(pair) || isShared(pair);
    // A container that is booted on first use is charged to whichever test comes first.
    const withItsBoot = [(pair) => startsGained(pair) < 0, (pair) => startsGained(pair) > 0];
    // Without timed tests, so is the work of every fixture.
    if (!timed)
        return [withItsBoot, [isEither, isEither]];
    return [withItsBoot, [isKeptTest, isShared], [isShared, isKeptTest]];
}
/** For each pair, the seconds of its change that are matched by the opposite change elsewhere. */
function findMovedSeconds(pairs, timed) {
    const moved = new Map();
    const unmatched = pairs.map((pair) => ({ pair, split: splitChange(pair.before, pair.after) }));
    for (const cause of MOVABLE) {
        for (const [isSource, isTarget] of listRoutes(timed)) {
            const sources = unmatched.filter(({ pair, split }) => isSource(pair) && split[cause] <= -SMALLEST_MOVE_S);
            const targets = unmatched.filter(({ pair, split }) => isTarget(pair) && split[cause] >= SMALLEST_MOVE_S);
            const totalOf = (side) => Math.abs(sumBy(side, ({ split }) => split[cause]));
            const matched = Math.min(totalOf(sources), totalOf(targets));
            for (const side of [sources, targets]) {
                const share = matched / totalOf(side);
                for (const { pair, split } of side) {
                    moved.set(pair, (moved.get(pair) ?? 0) + split[cause] * share);
                    split[cause] *= 1 - share;
                }
            }
        }
    }
    return moved;
}

;// CONCATENATED MODULE: ./build/js/analysis/compare/pairs.js
// Puts each test and fixture beside its baselines.


function makePair(after, samples, presence) {
    const sorted = samples.toSorted((a, b) => a.cost - b.cost);
    return { after, before: sorted[sorted.length >> 1] ?? after, samples: sorted, presence };
}
function emptyMeasure({ name, kind }) {
    return { ...addMeasures([], name), kind };
}
/** `baselines` are newest first. */
function pairUp(current, baselines) {
    return unique([...current.keys(), ...(baselines[0]?.keys() ?? [])]).flatMap((key) => {
        const after = current.get(key);
        const known = baselines.flatMap((measures) => measures.get(key) ?? []);
        const [newest] = known;
        if (!after)
            return newest ? makePair(emptyMeasure(newest), known, 'removed') : [];
        if (!newest)
            return makePair(after, [emptyMeasure(after)], 'added');
        // A test that failed on one side only did other work there.
        const alike = known.filter(({ outcome }) => !outcome || !after.outcome || outcome === after.outcome);
        // How often a fixture is set up depends on the number of files and on the workers' luck.
        const samples = alike.map((sample) => scaleMeasure(sample, after.setUps));
        return samples.length > 0 ? makePair(after, samples, 'both') : [];
    });
}

;// CONCATENATED MODULE: ./build/js/analysis/compare/thresholds.js
// When a difference is more than noise.



const FLOOR_S = 1;
/** A build or a pull waits for the layer cache, the disk and the network, which no other test is a witness for. */
const IMAGE_FLOOR_S = 5;
/** Load comes in bursts, so the unluckiest of many tests is off by several times the typical one. */
const BURST = { timesJitter: 4, longest_s: 1 };
/** With this many baselines a smaller ratio is safe. Of three, a fourth run is outside their range half of the time. */
const ENOUGH_BASELINES = 5;
const RATIO = { few: 1.5, enough: 1.3 };
/** A poll whose probes are unseen and which sleeps once looks like a fixed sleep. */
const FIXED_SLEEP_FLOOR_S = 2;
/** Whether `value` is above the baselines by the ratio, the floor and their spread. Negated values test for below. */
function clears(value, samples, floor) {
    const [typical, highest, lowest] = [median(samples), maxBy(samples, Number), -maxBy(samples, (sample) => -sample)];
    const ratio = samples.length >= ENOUGH_BASELINES ? RATIO.enough : RATIO.few;
    const [larger, smaller] = value >= 0 && typical >= 0 ? [value, typical] : [-typical, -value];
    return larger >= smaller * ratio && value - typical >= floor && value - highest > highest - lowest;
}
/** Only the speed of the same calls is up to the machine, so no more than that part is added to the floor. */
function computeFloor({ before, after }, { jitter }) {
    const burst = Math.min(Math.abs(splitChange(before, after)['call-speed']), jitter * BURST.timesJitter, BURST.longest_s);
    return Math.min(IMAGE_FLOOR_S, FLOOR_S + Math.max(burst, Math.abs(imageSlowdown(before, after))));
}
/** Work that moved here is added to the baselines, so that its own noise is held to the ratio too. */
function expectedCosts({ samples }, factor, moved) {
    return samples.map(({ cost }) => Math.max(0, cost + moved) * factor);
}
function tookLonger(pair, machine, moved) {
    return clears(pair.after.cost, expectedCosts(pair, Math.max(1, machine.factor), moved), computeFloor(pair, machine));
}
/** A new sleep is certain, so it is held against the test's other fixed sleeps and not against its whole time. */
function sleptLonger(pair, { factor }, moved) {
    const sleeps = pair.samples.map((sample) => (fixedSleepSeconds(sample) + Math.max(0, moved)) * Math.max(1, factor));
    const lost = pair.after.cost - maxBy(expectedCosts(pair, Math.min(1, factor), moved), Number);
    return clears(fixedSleepSeconds(pair.after), sleeps, FIXED_SLEEP_FLOOR_S) && lost >= FLOOR_S;
}
function findDirection(pair, machine, moved) {
    if (tookLonger(pair, machine, moved) || sleptLonger(pair, machine, moved))
        return 'slower';
    const negated = expectedCosts(pair, Math.min(1, machine.factor), moved).map((cost) => -cost);
    return clears(-pair.after.cost, negated, computeFloor(pair, machine)) ? 'faster' : undefined;
}
/** More boots or builds need no timing, unless as many went away elsewhere, or with tests that are gone. */
function findWithMoreStarts(judged, others) {
    return new Set(['boots', 'builds'].flatMap((key) => {
        const excess = ({ after, samples }) => after[key] - maxBy(samples, (sample) => sample[key]);
        const total = sumBy(judged, excess) + Math.min(0, sumBy(others, excess));
        return total > 0 ? judged.filter((pair) => excess(pair) > 0) : [];
    }));
}

;// CONCATENATED MODULE: ./build/js/analysis/compare/regression.js
// A run against its baselines, without false alarms.









/** New tests are no regression, and nor is shared work that may be theirs. */
function selectJudged(pairs) {
    const newTests = pairs.filter(({ presence, after }) => presence === 'added' && after.kind === 'test');
    // Calls that cannot be put on one test go to its file, or to no test.
    const hasStrayCalls = newTests.some(({ after }) => after.operations.size === 0);
    return pairs.filter(({ presence, after: { kind } }) => {
        if (kind === 'test')
            return presence === 'both';
        if (presence === 'added')
            return newTests.length === 0;
        return presence === 'removed' || kind !== 'other' || !hasStrayCalls;
    });
}
function describeChange({ before, after }, direction) {
    const { name, kind } = after;
    const times = { before_s: roundToMilli(before.cost), after_s: roundToMilli(after.cost) };
    return { name, kind, direction, ...times, ...findCause(before, after, direction === 'slower' ? 1 : -1) };
}
/** Many tests that each got a little slower. */
function wholeSuiteChange(pairs, baselines, machine, moved) {
    const withRank = (rank) => pairs.flatMap(({ samples }) => samples[Math.min(rank, samples.length - 1)] ?? []);
    const samples = Array.from({ length: baselines }, (_, rank) => addMeasures(withRank(rank), WHOLE_SUITE));
    const now = pairs.map(({ after }) => after);
    const whole = makePair(addMeasures(now, WHOLE_SUITE), samples, 'both');
    return tookLonger(whole, machine, moved) ? [describeChange(whole, 'slower')] : [];
}
/** `baselines` are newest first. */
function compareWith(facts, baselines, against) {
    const [current, earlier] = [asOneRun(facts), baselines.map(asOneRun)];
    const comparable = findComparable([current, ...earlier]);
    const [now, then] = [
        measureProfile(current, comparable),
        earlier.map((profile) => measureProfile(profile, comparable)),
    ];
    const pairs = pairUp(now, then);
    const machine = { factor: estimateMachineFactor(pairs), jitter: estimateJitter(pairs) };
    const moved = findMovedSeconds(pairs, comparable.timed);
    const judged = new Set(selectJudged(pairs));
    const moreStarts = findWithMoreStarts([...judged], pairs.filter((pair) => !judged.has(pair)));
    const changes = [...judged]
        .filter(({ presence }) => presence !== 'removed')
        .flatMap((pair) => {
        const direction = moreStarts.has(pair) ? 'slower' : findDirection(pair, machine, moved.get(pair) ?? 0);
        return direction ? describeChange(pair, direction) : [];
    });
    const isSlower = ({ direction }) => direction === 'slower';
    const movedIn = sumBy(judged, (pair) => moved.get(pair) ?? 0);
    if (!changes.some(isSlower))
        changes.push(...wholeSuiteChange([...judged], earlier.length, machine, movedIn));
    const listed = (presence) => pairs
        .filter((pair) => pair.presence === presence &&
        (pair.after.kind === 'test' || (comparable.timed && pair.after.kind === 'fixture')))
        .map(({ before, after }) => ({
        name: after.name,
        kind: after.kind,
        seconds: roundToMilli(Math.max(before.cost, after.cost)),
    }))
        .sort((a, b) => b.seconds - a.seconds);
    const [run] = current.runs;
    const elapsed = [current, ...earlier].map(({ runs }) => runs[0]?.elapsed_s ?? null);
    const byClock = elapsed.every((seconds) => seconds !== null);
    const [after = 0, ...before] = byClock
        ? elapsed
        : [now, ...then].map((measures) => sumBy(measures.values(), ({ docker, sleep }) => docker + sleep));
    return {
        against,
        baselines: earlier.length,
        measure: byClock ? 'elapsed' : comparable.sleeps ? 'docker and sleep' : 'docker',
        before_s: roundToMilli(median(before)),
        after_s: roundToMilli(after),
        runner_factor: roundToMilli(machine.factor),
        regressions: changes.filter(isSlower).length,
        changes: changes.sort((a, b) => Number(isSlower(b)) - Number(isSlower(a)) ||
            Math.abs(b.after_s - b.before_s) - Math.abs(a.after_s - a.before_s)),
        added: listed('added'),
        // A run that failed or was cut short may not have reached all of its tests.
        removed: run?.interrupted || run?.exit_code ? [] : listed('removed'),
    };
}

;// CONCATENATED MODULE: ./build/js/model/problems.js
/** Something went wrong, and the report lacks what it would have had. */
function warning(code, message) {
    return { code, level: 'warning', message };
}
/** Something was not measured, for a reason that may be as the user wants it. */
function note(code, message) {
    return { code, level: 'note', message };
}
/** The code of the problem that says "read 3 of 4". */
const PARTIAL = 'partial';
const NO_BASELINE = 'no-baseline';
const NOTHING_FOUND = 'nothing-found';
/** The code of the note that says what we changed in the environment of a suite that failed. */
const SUITE_CHANGES = 'suite-changes';

;// CONCATENATED MODULE: ./build/js/redact/secrets/known.js
/** Anything shorter turns up by chance. */
const SHORTEST_SECRET = 6;
const BITS_PER_CHARACTER = 3;
const HASHES = 1 << (SHORTEST_SECRET * BITS_PER_CHARACTER);
/** Older characters are shifted out, so this is a hash of the last `SHORTEST_SECRET` of them. */
function roll(hash, code) {
    return ((hash << BITS_PER_CHARACTER) ^ code) & (HASHES - 1);
}
/** The digits of `100000` also stand in `100000000` and in `0.100000`. */
function isInsideNumber(text, start, end) {
    const [before, after] = [text.slice(Math.max(0, start - 2), start), text.slice(end, end + 2)];
    return /^\d+$/.test(text.slice(start, end)) && (/\d\.?$/.test(before) || /^\.?\d/.test(after));
}
class KnownSecrets {
    values;
    startsOne;
    lengthsByStart = new Map();
    constructor(values) {
        this.values = new Set(values.filter((value) => value.length >= SHORTEST_SECRET));
        this.startsOne = new Uint8Array(this.values.size > 0 ? HASHES : 0);
        for (const value of this.values) {
            const start = value.slice(0, SHORTEST_SECRET);
            this.lengthsByStart.set(start, (this.lengthsByStart.get(start) ?? new Set()).add(value.length));
            this.startsOne[start.split('').reduce((hash, unit) => roll(hash, unit.charCodeAt(0)), 0)] = 1;
        }
    }
    /** Those that start before `limit`. They may overlap. */
    findIn(text, limit = text.length) {
        const found = [];
        const last = this.values.size === 0 ? 0 : Math.min(text.length, limit + SHORTEST_SECRET - 1);
        for (let index = 0, hash = 0; index < last; index++) {
            hash = roll(hash, text.charCodeAt(index));
            const start = index + 1 - SHORTEST_SECRET;
            if (start < 0 || !this.startsOne[hash])
                continue;
            for (const length of this.lengthsByStart.get(text.slice(start, index + 1)) ?? []) {
                const end = start + length;
                if (this.values.has(text.slice(start, end)) && !isInsideNumber(text, start, end))
                    found.push({ start, end });
            }
        }
        return found;
    }
}

;// CONCATENATED MODULE: ./build/js/redact/secrets/spelling.js
// How much a run of letters is spelled like the words in programs. Chance spells `qzxv`; people spell `mysql`.
/**
 * A row holds, as hex digits, the bits that it takes to guess what follows its letter: the end of the word, then
 * `a` to `z`. They were counted in some 11,000 words from Python's library, Node's types and Debian's program names.
 */
const BITS_AFTER = [
    'b45344556477445548434565788', // the start
    '59444885a5b6343b5b34366776a', // a
    '33656488a45927846a446399a57', // b
    '4395838835b447927a56358997b', // c
    '14685277939968756a65758897b', // d
    '2574366697a955385733486758a', // e
    '34966437a2bb4873894554a995b', // f
    '1595738654ba67466a457599b99', // g
    '3388729893b876838b5755b9b7b', // h
    '65545555b9b9452459543a5b7b5', // i
    '33a4437a74a876a3676373a8888', // j
    '2576626493b9596779736686b79', // k
    '34875278a3b839837b95555ab48', // l
    '3358628aa3b665843b95759ba8b', // m
    '3484445385a768657a843569b89', // n
    '57644866a6a644254b35545589a', // o
    '3397638664b648844a354597a5a', // p
    '37797a9a78aa5a597a67a0a79a9', // q
    '33865276a3b765647b544678b6b', // r
    '25a5837854b7688559843597a6b', // s
    '2486728a43b967847b445698959', // t
    '55456466b5ba44374b3339ab5bb', // u
    '33989188b3bb83858b8879b999b', // v
    '3386538843b768447b4478a68bb', // w
    '2564536874b9659639863788566', // x
    '17767587a5bb65564a745b87b87', // y
    '4495515683bb65748b8588b9b77', // z
];
/** Nine words in ten take fewer bits than this for each letter. Random letters take about six. */
const BITS_PER_LETTER_OF_A_WORD = 4.6;
const BEFORE_A = 'a'.charCodeAt(0) - 1;
/** The bits that it takes to guess these ASCII letters, in either case, as a word. */
function countSpellingBits(letters) {
    const lowerCase = letters.toLowerCase();
    let bits = 0;
    for (let index = 0, previous = 0; index <= lowerCase.length; index++) {
        const next = index < lowerCase.length ? lowerCase.charCodeAt(index) - BEFORE_A : 0;
        bits += parseInt(BITS_AFTER[previous]?.charAt(next) ?? '', 16);
        previous = next;
    }
    return bits;
}
/** Whether the text is letters in lower case, in upper case or with one capital, that could be a word. */
function isSpelledLikeWord(text) {
    return (/^(?:[A-Z]?[a-z]+|[A-Z]+)$/.test(text) && countSpellingBits(text) <= BITS_PER_LETTER_OF_A_WORD * (text.length + 1));
}

;// CONCATENATED MODULE: ./build/js/redact/secrets/generated.js
// Whether a word looks generated: made by chance, or made up to satisfy a password policy.

const SHORTEST_GENERATED = 8;
// These figures were fitted to random passwords on one side, and to identifiers and the words of scripts on the other.
/** By how many bits chance must explain a whole word better than a name does, or explain one part of a longer word. */
const BITS_TO_BE_RANDOM = { whole: 12, part: 21 };
/** Abbreviations are common in one case with no digit. Few names have both cases, a digit and a symbol. */
const BITS_IN_FAVOUR = { oneCase: -8, everyClass: 7 };
/** What it costs a name to go on with each kind of piece, beyond the characters of that piece. */
const BITS_FOR = { lowerCase: 2, capital: 4.5, upperCase: 6, number: 4, digit: 3.3, separator: -3, shortWord: 6 };
/** Spelling alone makes these look unlikely. */
const SHORT_WORD = /^(?:Of|To|By|Is|If|Id|Db|Up|No|Not|Get|Key|IP|IPv[46]|ID|DB|URL|API|SQL|XML|AWS|JWT|HTTP|JSON|RPC|UTF|SHA)$/;
const PIECE = /IPv[46]|[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+|[^]/g;
const ALPHANUMERIC = /[A-Za-z\d]/;
const SYMBOL = /[!#$^&*@?~]|%(?![\dA-F]{2})/;
const FILLER = /(.)\1{3,}/g;
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/i;
const HEX = /(?<![A-Za-z\d])(?:0x)?(?:[\da-f]{6,}|[\dA-F]{6,})(?![A-Za-z\d])/g;
/** Shorter hex is a commit or the suffix that makes a name unique, as in `test_8f3a9c2b`. */
const HEX_KEY = { alone: 12, inAName: 16 };
const LETTER_FOR = { 0: 'o', 1: 'i', 3: 'e', 4: 'a', 5: 's', 7: 't', '@': 'a', $: 's' };
const PASSWORD_WORD = /passw|pass(?![a-z])|secret|changeme|qwerty|letmein|(?:admin|welcome)\d{3}/i;
const SWAPPED_LETTERS = /(?<=[A-Za-z])[013457@$]{1,2}(?=[a-z])/g;
/** `Welcome2024!`, `Admin@123` and `Blue#Sky77`: what a person makes of a word when a policy asks for more. */
const WORD_WITH_ENDING = /^(?=.*[A-Z])(?=.*[a-z]{2})[A-Za-z][\w-]{2,30}(?:(?<=\d)[@$%*?&]?[!#@]{1,3}|[!#@$][A-Za-z]{0,20}\d{2,8}[!#@$]{0,3}|![A-Za-z]{0,20}\d)$/;
function hasHexKey(word) {
    return (word.match(HEX) ?? []).some((hex) => hex.length >= (hex === word ? HEX_KEY.alone : HEX_KEY.inAName) && /[a-f]/i.test(hex) && /\d/.test(hex));
}
/** `S3cr3t`, `Passw0rd` and `secret123`, but not `log4j`, `s3api` or `Base64Encoder`. */
function isDisguisedWord(part) {
    const swaps = part.match(SWAPPED_LETTERS) ?? [];
    const spelled = part.replace(SWAPPED_LETTERS, (swap) => swap.replace(/./g, (sign) => LETTER_FOR[sign] ?? sign));
    if (PASSWORD_WORD.test(spelled) && (swaps.length > 0 || /\d/.test(part)))
        return part.length >= SHORTEST_GENERATED;
    const vowels = swaps.filter((swap) => /^[013]+$/.test(swap)).length;
    if (swaps.length < 2 && !(vowels === 1 && /[A-Z]/.test(part)))
        return false;
    const words = spelled.match(/[A-Za-z][a-z]{3,}/g) ?? [];
    return words.some((word) => !part.includes(word) && isSpelledLikeWord(word));
}
/** `isFirst` is true at the start of the word and after a symbol. */
function countBitsAsName(piece, isFirst) {
    if (/^\d/.test(piece))
        return BITS_FOR.number + BITS_FOR.digit * piece.length;
    const bits = SHORT_WORD.test(piece) ? BITS_FOR.shortWord + piece.length : countSpellingBits(piece);
    if (isFirst)
        return bits;
    if (/^[a-z]/.test(piece))
        return bits + BITS_FOR.lowerCase;
    return bits + (/[a-z]/.test(piece) ? BITS_FOR.capital : BITS_FOR.upperCase);
}
/**
 * For each piece of the word, by how many bits it is likelier as characters drawn by chance than as part of a name,
 * which is words and numbers in a row.
 */
function weighPieces(word, alphabet) {
    const pieces = word.replace(HEX, '-').replace(FILLER, '-').match(PIECE) ?? [];
    return pieces.map((piece, index) => {
        // Symbols are no evidence, nor are the short words after them, because scripts and patterns are full of both.
        if (!ALPHANUMERIC.test(piece))
            return /[-_.,:=]/.test(piece) ? BITS_FOR.separator : 0;
        const isFirst = !ALPHANUMERIC.test(pieces[index - 1] ?? '');
        const bits = countBitsAsName(piece, isFirst) - Math.log2(alphabet) * piece.length;
        return isFirst && index > 0 && piece.length <= 4 ? Math.min(bits, 0) : bits;
    });
}
function isRandom(word) {
    const [lower, upper, digit] = [/[a-z]/.test(word), /[A-Z]/.test(word), /\d/.test(word)];
    const alphabet = (lower ? 26 : 0) + (upper ? 26 : 0) + (digit ? 10 : 0);
    let favour = lower !== upper && !digit ? BITS_IN_FAVOUR.oneCase : 0;
    if (lower && upper && digit && SYMBOL.test(word))
        favour = BITS_IN_FAVOUR.everyClass;
    let [whole, part] = [favour, 0];
    for (const bits of weighPieces(word, alphabet)) {
        whole += bits;
        part = Math.max(0, part + bits);
        if (part + favour >= BITS_TO_BE_RANDOM.part)
            return true;
    }
    return whole >= BITS_TO_BE_RANDOM.whole;
}
function looksGenerated(word) {
    if (word.length < SHORTEST_GENERATED || !/[A-Za-z]/.test(word))
        return false;
    if (UUID.test(word) || hasHexKey(word) || WORD_WITH_ENDING.test(word))
        return true;
    return word.split(/[^A-Za-z\d@$!#]+/).some(isDisguisedWord) || isRandom(word);
}

;// CONCATENATED MODULE: ./build/js/redact/secrets/plain-words.js
// Passwords that are ordinary words, such as `postgres`. The same word is often an image, a folder or part of a test's name.

/** Anything longer is a passphrase. */
const PLAIN_WORD = /^(?:[A-Za-z][a-z_-]{0,15}|[A-Z_]{1,16})$/;
/** Everyone's throwaway passwords. Masking one would hide nothing, and tests are named after them. */
const STOCK_PASSWORD = /^(?:password|passwd|secret|example|testing|default|changeme|docker|database|postgres(?:ql)?|mariadb|mongodb|rabbitmq|elastic)$/i;
function isPlainWord(value) {
    return PLAIN_WORD.test(value) && !looksGenerated(value);
}
function isStockPassword(value) {
    return STOCK_PASSWORD.test(value);
}

;// CONCATENATED MODULE: ./build/js/redact/secrets/names.js
// Which names of variables, flags, headers and keys look as if they hold a secret.
const SECRET_NAMES = [
    /pass(?:word|wd|phrase)|secret|credential|authorization|cookie|buildargs/,
    /(?:access|private|account|shared|master|encryption|signing|license)[_-]?key/,
    // Not the start of a longer word, as in TOKENIZERS.
    /(?:token|api[_-]?key)s?(?![a-z])/,
    // Only as a word of its own: not PATH, AUTHOR or PASSED.
    /(?<![a-z])(?:pass|auth|pat|creds)(?![a-z])/,
    /(?<!by|com|ask)pass$|masterauth$/,
    // Only as the last of several words: not PWD or a plain `key`.
    /[^a-z](?:pwd|pw|key)$/,
];
const SECRET_NAME = new RegExp(SECRET_NAMES.map(({ source }) => source).join('|'), 'i');
/** These say where a secret is or how it is used, and are not one. */
const ABOUT_A_SECRET = /[_-](?:file|path|dir|sock|stdin|method|type|mode|enabled?|host|ttl|length|limit|count|timeout)$|^-*(?:no|max|min|num)[_-]/i;
/** In upper case this is the shell's working directory. */
const PWD = /^-*[Pp]wd$/;
function isSecretName(name) {
    return (SECRET_NAME.test(name) && !ABOUT_A_SECRET.test(name)) || PWD.test(name);
}
/**
 * The values of secret-looking variables, and each line of those that have several. A value that is part of its own
 * name, as in `KEYCLOAK_PASSWORD=keycloak`, is no secret.
 */
function secretValues(env) {
    return Object.entries(env)
        .filter(([name, value = '']) => isSecretName(name) && !name.toLowerCase().includes(value.toLowerCase()))
        .flatMap(([, value = '']) => [value, ...value.split('\n').map((line) => line.trim())]);
}

;// CONCATENATED MODULE: ./build/js/redact/secrets/values.js
// Where a value ends. A quotation that is never closed was cut off, and runs to the end of the text.
/** `\"` is a quotation mark inside a script that is quoted itself. */
const QUOTE = String.raw `\\?"|'`;
/** After one of these, a quotation mark closes the script around a value and opens nothing. */
const AFTER_A_CLOSING_MARK = /[\s;,)\]}]/;
function markAt(text, index) {
    if (text.startsWith('\\"', index))
        return '\\"';
    return text[index] === '"' || text[index] === "'" ? text[index] : undefined;
}
/** The index of the mark that closes a quotation, or the length of the text. */
function closingMark(text, from, mark) {
    for (let index = from; index < text.length; index++) {
        if (text.startsWith(mark, index))
            return index;
        if (text[index] === '\\' && mark !== "'")
            index++;
    }
    return text.length;
}
function endOfWord(text, start) {
    let index = start;
    while (index < text.length && !/\s/.test(text.charAt(index))) {
        const mark = markAt(text, index);
        if (mark !== undefined) {
            if (index > start && AFTER_A_CLOSING_MARK.test(text[index + mark.length] ?? ' '))
                break;
            index = closingMark(text, index + mark.length, mark) + mark.length;
            if (text[index] === ',')
                break;
        }
        else if (text.startsWith('$(', index))
            index = closingMark(text, index, ')') + 1;
        else
            index += text[index] === '\\' ? 2 : 1;
    }
    return Math.min(index, text.length);
}
/**
 * One shell word. It goes on past `;`, `&` and `|`, because a command that was joined by spaces has lost its quotes.
 * Only a `;` or a test id's `]` at its very end is given back.
 */
function shellWord(text, start) {
    const end = endOfWord(text, start);
    const word = text.slice(start, end);
    const givesBack = word.endsWith(';') || (word.endsWith(']') && !word.includes('['));
    return { start, end: givesBack ? end - 1 : end };
}
/** The rest of a word that was opened by `mark` before the value began, as in `"NAME=a b"`. */
function restOfQuotedWord(text, start, mark) {
    const closing = closingMark(text, start, mark);
    const after = closing + mark.length;
    if (AFTER_A_CLOSING_MARK.test(text[after] ?? ' '))
        return { start, end: closing };
    return { start, end: shellWord(text, after).end };
}
/** Up to the next space or quotation mark. */
function bareWord(text, start) {
    const length = text.slice(start).search(/\s|\\?"|'|$/);
    return { start, end: start + length };
}

;// CONCATENATED MODULE: ./build/js/redact/secrets/rules.js
// How a secret is recognised: by what stands before it, or by its shape.

const { raw } = String;
const OPEN = `(?<open>${QUOTE})`;
const NAME = raw `(?<![\w.-])(?<name>[\w.-]{1,100})`;
const NAME_HINT = /pa(?:ss|t(?![a-z]))|secret|cred|auth|cookie|buildargs|token|key|pw/;
/** Spaces, a continued line, or the `", ` between the items of a list. */
const BETWEEN_WORDS = raw `(?:(?:${QUOTE}),?)?(?:\s|\\\n){0,200}`;
const ANOTHER_FLAG = raw `--[a-z]|-[a-z](?:\s|$)`;
const inQuotes = (text, start, { open = '"' }) => ({ start, end: closingMark(text, start, open) });
const nextWord = (text, start) => shellWord(text, start);
/** Header values hold spaces, so where one is quoted it runs to the closing mark. */
const headerValue = (text, start, groups) => {
    if (groups.open !== undefined)
        return inQuotes(text, start, groups);
    return /["']/.test(text.charAt(start)) ? shellWord(text, start) : bareWord(text, start);
};
/** The value is matched by a pattern of its own. */
function matching(pattern) {
    const here = new RegExp(pattern.source, 'y');
    return (text, start) => {
        here.lastIndex = start;
        return { start, end: start + (here.exec(text)?.[0].length ?? 0) };
    };
}
/** A short flag that carries a password for some programs only. */
function passwordFlag(programs, flag) {
    const program = raw `(?<![\w-])(?:${programs.source})(?=\s)`;
    // Stopping at the program's next mention, which starts a match of its own, keeps the search linear.
    const sameCommand = raw `(?:(?!&&|\|\|| \| |mkdir |${program})[^])*?`;
    const notPorts = raw `(?!\s?[\d.]+:[\d.:]+(?:\s|/|$))`;
    return {
        hint: programs,
        lead: new RegExp(raw `(?<!--name[ =])${program}${sameCommand}\s${OPEN}?${flag.source}${notPorts}`, 'g'),
    };
}
/** A flag whose value is a name, a separator and the secret, as in `curl -u user:value`. */
function valueAfterName(program, flag, separator) {
    const mention = raw `\b${program.source}\s`;
    const name = raw `[^\s"'${separator}]{0,100}${separator}`;
    return {
        hint: program,
        lead: new RegExp(raw `${mention}(?:(?!&&|${mention})[^])*?(?<=\s)(?:${flag.source})(?:=|\s*)${OPEN}?${name}`, 'g'),
    };
}
/** A password that is an operand of a program, after the words that `between` matches. */
function wordAfter(programs, between) {
    return {
        hint: programs,
        lead: new RegExp(raw `(?<![\w-])(?:${programs.source})${between} +(?![-\s|&;<>])`, 'g'),
        value: nextWord,
    };
}
const RULES = [
    // -e NAME=value, --env=NAME=value, -de "NAME=a b", --build-arg NAME=value
    {
        hint: /=/,
        lead: new RegExp(raw `(?<![^\s"'])(?:-[dit]{0,3}e|--env(?:-add)?|--build-arg)(?:=|${BETWEEN_WORDS})${OPEN}?(?!-)[^\s"'=/(]{1,200}=`, 'g'),
        inCase: true,
    },
    // buildx bake --set app.args.NAME=value
    { hint: /\.args\./, lead: /(?<![^\s"'])(?:--set=)?[\w*-]{1,100}\.args\.[\w-]{1,100}=/g, inCase: true },
    // echo value | docker login --password-stdin
    {
        hint: /password-stdin/,
        lead: /\b(?:echo(?: -n)?|printf(?: ["']?%s(?:\\n)?["']?)?) +(?=[^|\n]{1,500}\|[^|;&\n]{0,500}--password-stdin)/g,
        value: matching(/[^|\n]*[^|\s]/),
    },
    { hint: /password-stdin/, lead: /--password-stdin[^|;&\n<]{0,500}<<< */g },
    // openssl -passin pass:value
    { hint: /pass:/, lead: /(?<![\w-])pass:(?=\S)/g, value: bareWord },
    // redis-cli AUTH [user] value
    { hint: /auth/, lead: /-cli\b[^|;&\n]{0,200}? auth +/gi, value: matching(/[^\s"']+(?: +[^\s"'|;&]+)?/) },
    // user:value@tcp(host)/database
    {
        hint: /@(?:tcp|unix)\(/,
        lead: /(?<![\w.-])[\w.-]{1,100}:(?!\/\/)/g,
        value: matching(/\S{1,500}(?=@(?:tcp|unix)\()/),
    },
    // DB_PASSWORD=value, --token=value, ?api_key=value, password = "value"
    { hint: NAME_HINT, lead: new RegExp(raw `${OPEN}?${NAME}(?:=| = )`, 'g') },
    // --password value
    {
        hint: NAME_HINT,
        lead: new RegExp(raw `(?<![\w-])(?<name>--?[a-z][\w-]{1,60})(?:(?:${QUOTE}),)?(?:[ \t]|\\\n)+(?![ \t]|\\\n|${ANOTHER_FLAG})`, 'gi'),
    },
    // "password": "value"
    { hint: /["']\s*:/, lead: new RegExp(raw `${NAME}(?:${QUOTE})\s{0,9}:\s{0,9}${OPEN}`, 'g'), value: inQuotes },
    // {password: 'value'}. A mark with a space after it closes a prompt, as in `echo "Password: " `.
    { hint: /:\s*\\?["']/, lead: new RegExp(raw `${NAME}:[ \t]{0,9}${OPEN}(?![\s;]|$)`, 'g'), value: inQuotes },
    // UID=user;PWD=value
    { hint: /;pwd=/, lead: /;PWD=/g, value: matching(/[^\s;"']+/) },
    // ?key=value. It may as well be the key of a record.
    { hint: /[?&](?:key|sig)/, lead: /[?&](?:key|sig|signature)=/g, value: matching(/[^\s&"']+/), inCase: true },
    // config set NAME value, and the subcommand set-initial-password value
    {
        hint: /config/,
        lead: new RegExp(raw `\bconfig(?:ure)? +set +(?:-\S{1,30} +){0,3}(?:\S{0,200}[:/])?(?<name>[\w.-]{1,100}) +(?!${ANOTHER_FLAG})`, 'gi'),
        value: nextWord,
    },
    wordAfter(/set-(?:[a-z]+-)?password/, ''),
    wordAfter(/mysqladmin|mariadb-admin/, raw `(?: +\S+){0,12}? +password`),
    wordAfter(/rabbitmqctl/, raw ` +(?:add_user|change_password|authenticate_user) +\S+`),
    wordAfter(/vault|bao/, raw ` +(?:login|(?:operator +)?unseal)(?: +-\S+){0,5}(?! +\w+=\w)`),
    // mc alias set NAME URL ACCESS_KEY value
    wordAfter(/mc/, raw ` +(?:alias +set|config +host +add)(?: +[^\s-]\S*){3}`),
    // db.auth('user', 'value')
    {
        hint: /\.(?:auth|changeuserpassword)\(/,
        lead: new RegExp(raw `\.(?:auth|changeUserPassword)\([^,()]{1,100},\s{0,9}${OPEN}`, 'g'),
        value: inQuotes,
    },
    // -H api-key:value
    {
        hint: /-h |--header/,
        lead: new RegExp(raw `(?<=\s(?:-H|--header)[ =])${OPEN}?(?!(?:proxy-)?authorization:)(?<name>[\w-]{1,100}):(?![\s/])`, 'gi'),
        value: headerValue,
        fillsWord: true,
    },
    // Authorization: Basic value. The scheme stays readable.
    {
        hint: /authorization/,
        lead: new RegExp(raw `${OPEN}?(?<![\w-])(?:proxy-)?authorization:\s*(?:(?:bearer|basic|token|digest)\s+)?`, 'gi'),
        value: headerValue,
        fillsWord: true,
    },
    // X-Api-Key: value, DB_PASSWORD: value. Not the image `my-auth:1`, nor the test `auth: rejects a stranger`.
    {
        hint: /x-[\w-]{1,100}:|token:|:[ \t]/,
        lead: new RegExp(raw `${OPEN}?(?<![\w.-])(?!(?:proxy-)?authorization:)` +
            raw `(?<name>(?=x-|private-token)[\w-]{1,100}(?=:)|(?=[a-z]+[_-]|password|apikey|cookie)[\w-]{1,100}(?=:[ \t])):[ \t]*`, 'gi'),
        value: headerValue,
        fillsWord: true,
    },
    // Bearer value. Not the prose in `rejects bearer tokens`.
    { hint: /bearer/, lead: /\bbearer\s+(?!(?:tokens?|auth\w*|header|scheme)(?:\s|$))/gi, value: bareWord },
    // PASSWORD 'value', SET PASSWORD FOR user = 'value', IDENTIFIED WITH plugin BY 'value'
    {
        hint: /password|identified/,
        lead: new RegExp(raw `(?<![\w-])(?:password[ (]|password for \S{1,200} ?=|identified (?:with \w+ )?by )\s*${OPEN}`, 'gi'),
        value: inQuotes,
    },
    // scheme://user:value@host, also where the text was cut before the @. Digits and a slash are a port.
    {
        hint: /:\/\//,
        lead: /:\/\/[^\s:/[]{0,200}:(?!\d+\/)/g,
        value: matching(/(?:(?!:\/\/)\S)+(?=@)|(?:(?!:\/\/)\S)+(?=…$)/),
    },
    // scheme://token@host
    { hint: /:\/\//, lead: /:\/\//g, value: matching(/[\w-]{20,}(?=(?::x-oauth-basic)?@)/) },
    // redis://value@host, where a lone name is the password.
    { hint: /redis/, lead: /\brediss?:\/\//g, value: matching(/[^\s:/@]+(?=@)/) },
    {
        hint: /private key/,
        lead: /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----/g,
        value: matching(/[^]*?(?=-----END|$)/),
    },
    // Tokens of GitHub, GitLab, Docker Hub, Slack, AWS, Vault, Stripe, Anthropic and OpenAI, and JSON web tokens.
    {
        hint: /gh[pousr]_|_pat_|glpat-|xox[abp]-|a[ks]ia|eyj|hv[sb]\.|[sr]k_(?:live|test)_|sk-(?:ant|proj)-/,
        lead: /(?<![\w-])(?=(?:gh[pousr]_|github_pat_|glpat-|dckr_pat_|xox[abp]-|A[KS]IA|eyJ|hv[sb]\.|[sr]k_(?:live|test)_|sk-(?:ant|proj)-)[\w-]{16})./g,
        value: (text, start) => ({ start: start - 1, end: start + text.slice(start).search(/[^\w.-]|$/) }),
    },
    passwordFlag(/login|sshpass|mongo(?:sh|dump|restore|import|export)?|cqlsh|cypher-shell|rabbitmqadmin/, /-p(?:=|\s*)/),
    // With a space after it, this -p asks for the password and names a database.
    passwordFlag(/(?:mysql|mariadb)[\w-]{0,12}/, /-p(?=\S)/),
    passwordFlag(/(?:redis|valkey)-cli/, /-a\s+/),
    passwordFlag(/sqlcmd|mosquitto_[ps]ub/, /-P\s*/),
    passwordFlag(/ldap(?:search|add|modify|delete|whoami)/, /-w\s*/),
    valueAfterName(/curl/, /-[a-zA-Z]{0,5}u|--user/, ':'),
    valueAfterName(/etcdctl/, /--user/, ':'),
    valueAfterName(/curl/, /-b/, '='),
];

;// CONCATENATED MODULE: ./build/js/redact/secrets/search.js
// Applies the rules to a text, or to the words of a command.



const ANY_HINT = new RegExp([...new Set(RULES.map(({ hint }) => hint.source))].join('|'));
function restOfWord(text, start, { open }) {
    return open === undefined ? shellWord(text, start) : restOfQuotedWord(text, start, open);
}
function search(text, bound) {
    const found = [];
    const lowerCase = text.toLowerCase();
    if (!ANY_HINT.test(lowerCase))
        return found;
    for (const { hint, lead, value, fillsWord = !value, inCase } of RULES) {
        if (!hint.test(lowerCase))
            continue;
        lead.lastIndex = 0;
        for (let match = lead.exec(text); match; match = lead.exec(text)) {
            const groups = match.groups ?? {};
            // The value of a harmless name is searched too: it may be a script.
            if (groups.name !== undefined && !isSecretName(groups.name))
                continue;
            const guess = (value ?? restOfWord)(text, lead.lastIndex, groups);
            const { start, end } = bound(guess, fillsWord ? match.index : undefined);
            if (end > start)
                found.push({ start, end, certain: !inCase });
            lead.lastIndex = Math.max(lead.lastIndex, end);
        }
    }
    return found;
}
/** The ranges may overlap. */
function findInText(text) {
    return search(text, (value) => value);
}
/** `joined` is the words joined by spaces. Only the words show where a value with spaces or quotes in it ends. */
function findInWords(words, joined) {
    return search(joined, (value, leadStart) => {
        if (leadStart === undefined)
            return value;
        let wordStart = 0;
        for (const [index, word] of words.entries()) {
            const wordEnd = Math.min(wordStart + word.length, joined.length);
            if (value.start <= wordEnd) {
                const isScript = /^-[a-z]*c$/.test(words[index - 1] ?? '');
                const fillsWord = leadStart <= wordStart && !isScript;
                return { start: value.start, end: fillsWord ? wordEnd : Math.min(value.end, wordEnd) };
            }
            wordStart = wordEnd + 1;
        }
        return value;
    });
}

;// CONCATENATED MODULE: ./build/js/redact/redactor.js
// Masks secrets. Masking twice changes nothing, so a published profile can be read and written again.







const MASK = '***';
/** Text is masked before it is cut, with room to spare, because half a secret is not recognised. */
const SEARCHED_LENGTH = 2 * Math.max(LIMITS.commandLength, LIMITS.nameLength);
/** A mask can change how the quotes around it pair up, so masked text is searched again. Two passes are usual. */
const MOST_PASSES = 8;
/** A plain word (`POSTGRES_PASSWORD=postgres` must not hide the image), a variable, or a path. */
const NOT_DISTINCTIVE = /^[a-z_-]*$|^\$|^\.{0,2}\/[a-z]/;
function joined(command) {
    return typeof command === 'string' ? command : command.join(' ');
}
function redactor_search(command, text) {
    return typeof command === 'string' ? findInText(text) : findInWords(command, text);
}
function maskRanges(text, secrets) {
    let result = '';
    let done = 0;
    for (const { start, end } of union(secrets)) {
        result += text.slice(done, start) + MASK;
        done = end;
    }
    return result + text.slice(done);
}
/** What the patterns find in a command. `certain` is false for what is masked only in case. */
function findSecrets(command) {
    const text = truncate(joined(command), SEARCHED_LENGTH);
    return redactor_search(command, text).map(({ start, end, certain }) => ({
        value: text.slice(start, end).replace(/^(\\?"|')([^]*)\1$/, '$2'),
        certain,
    }));
}
/** The values in a command that are certainly secrets, for `Redactor.knowing`. */
function findNamedSecrets(command) {
    return findSecrets(command).flatMap(({ value, certain }) => (certain ? value : []));
}
/** The values among a container's `NAME=value` variables that are certainly secrets. */
function findSecretsInVariables(variables) {
    return variables.flatMap((variable) => findNamedSecrets(['-e', variable]));
}
class Redactor {
    suspects;
    known;
    /** A few operations, fixtures and lines come up in every record. */
    names = new Map();
    constructor(secrets = [], suspects) {
        this.suspects = suspects;
        this.known =
            secrets instanceof KnownSecrets ? secrets : new KnownSecrets(secrets.filter((value) => !isStockPassword(value)));
    }
    /** Also masks these where they turn up again with no name beside them. */
    knowing(values) {
        const distinctive = values.filter((value) => !NOT_DISTINCTIVE.test(value) && !value.includes(MASK));
        return distinctive.length > 0 ? new Redactor([...this.known.values, ...distinctive]) : this;
    }
    /** The known values that are ordinary words, and may therefore be names as well. */
    listPlainWords() {
        return [...this.known.values].filter(isPlainWord);
    }
    /** No longer masks these where they have no name beside them, and searches every command. */
    sparing(values) {
        const spared = new Set(values);
        return new Redactor([...this.known.values].filter((value) => !spared.has(value)));
    }
    /** For commands that have all been through `secretsIn`, which found something in these only. */
    suspecting(commands) {
        return new Redactor(this.known, commands);
    }
    /** Part of a message. */
    text(text) {
        return this.settled(text, LIMITS.commandLength);
    }
    /** The name of a test, file, image or container. */
    name(name) {
        let result = this.names.get(name);
        if (result === undefined)
            this.names.set(name, (result = this.settled(name, LIMITS.nameLength)));
        return result;
    }
    command(command) {
        const isCleared = typeof command === 'string' && command.length <= LIMITS.commandLength && this.suspects?.has(command) === false;
        return isCleared && this.known.findIn(command).length === 0 ? command : this.settled(command, LIMITS.commandLength);
    }
    /** Piece by piece, so that a mask cannot swallow the backtick that ends a quotation. */
    message(message) {
        const whole = maskRanges(truncate(message, SEARCHED_LENGTH), this.known.findIn(message, SEARCHED_LENGTH));
        const pieces = whole.split('`').map((piece) => this.text(piece));
        return truncate(pieces.join('`'), LIMITS.commandLength);
    }
    settled(command, length) {
        let before = command;
        let after = this.pass(command, length);
        for (let passes = 1; after !== before && passes < MOST_PASSES; passes++) {
            before = after;
            after = this.pass(after, length);
        }
        return after;
    }
    /** Both searches read the same text: where the known secret is `passphrase`, `--passphrase x` must still be seen. */
    pass(command, length) {
        const whole = joined(command);
        const text = truncate(whole, SEARCHED_LENGTH);
        const secrets = this.known.findIn(whole, text.length).concat(redactor_search(command, text));
        const result = secrets.length > 0 ? maskRanges(text, secrets) : text;
        // A mask may swallow the sign that the text was cut.
        return truncate(text.endsWith('…') && !result.endsWith('…') ? `${result}…` : result, length);
    }
}

;// CONCATENATED MODULE: ./build/js/app/host.js

function suiteEnvironment(options, host) {
    return { ...host.env, ...options['profile-env'] };
}
function redactorFor(options, host) {
    return new Redactor([...host.secrets, ...secretValues(host.env), ...secretValues(options['profile-env'])]);
}
function labelFor(options, host) {
    return { ...host.label, arch: options.arch ?? host.label.arch };
}

;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:fs");
;// CONCATENATED MODULE: ./build/js/formats/decode.js
// Bytes to JSON, as files come: with a BOM, in UTF-16, with Python's NaN. Every refusal names its cause.


/** The whole file is of no use. The message finishes the sentence "Skipped FILE: ...". */
class UnreadableFile extends Error {
}
function encodingOf([first, second]) {
    if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0))
        return 'utf-16le';
    if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0))
        return 'utf-16be';
    return 'utf-8';
}
function decode_decodeText(bytes) {
    const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
    if (!/\S/.test(text))
        throw new UnreadableFile('it is empty');
    // eslint-disable-next-line no-control-regex
    if (/^\uFFFD|[\x00-\x08\x0e-\x1a]/.test(text.slice(0, 4096)))
        throw new UnreadableFile('it is binary, not JSON');
    return text;
}
const [decode_QUOTE, BACKSLASH, COMMA, COLON, OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT, N, I] = Array.from('"\\,:[]{}NI', (character) => character.charCodeAt(0));
function endOfString(text, opening) {
    for (let quote = text.indexOf('"', opening + 1); quote >= 0; quote = text.indexOf('"', quote + 1)) {
        let slashes = 0;
        while (text.charCodeAt(quote - slashes - 1) === BACKSLASH)
            slashes++;
        if (slashes % 2 === 0)
            return quote;
    }
    return text.length;
}
/** Checks the limits before the parser allocates anything. */
function scan(text) {
    const nonFinite = [];
    let depth = 0;
    let values = 0;
    for (let index = 0; index < text.length; index++) {
        const code = text.charCodeAt(index);
        if (code <= 32)
            continue;
        if (code === decode_QUOTE)
            index = endOfString(text, index);
        else if (code === COMMA || code === COLON)
            values++;
        else if (code === CLOSE_LIST || code === CLOSE_OBJECT)
            depth--;
        else if (code === OPEN_LIST || code === OPEN_OBJECT) {
            values += 3;
            if (++depth > LIMITS.nesting)
                throw new UnreadableFile(`it nests deeper than the limit of ${LIMITS.nesting}`);
        }
        else if ((code === N && text.startsWith('NaN', index)) || (code === I && text.startsWith('Infinity', index))) {
            // Quoting one takes as much memory as parsing dozens of other values.
            values += 50;
            nonFinite.push(text[index - 1] === '-' ? index - 1 : index);
        }
        if (values > LIMITS.valuesInFile) {
            throw new UnreadableFile(`it holds more than the limit of ${formatNumber(LIMITS.valuesInFile)} values`);
        }
    }
    return { unclosed: depth > 0, nonFinite };
}
/** Python writes these bare, which is not JSON. As strings they cost only their own record. */
function quoteNonFinite(text, starts) {
    const pieces = starts.map((start, index) => text.slice(start, starts[index + 1]).replace(/^-?(?:NaN|Infinity)/, '"$&"'));
    return text.slice(0, starts[0]) + pieces.join('');
}
function lineAt(text, position) {
    let line = 1;
    for (let index = 0; index < position; index++)
        if (text[index] === '\n')
            line++;
    return line;
}
function decode_parseJson(text) {
    if (!/^\s*[[{]/.test(text))
        throw new UnreadableFile('it is not JSON');
    const { unclosed, nonFinite } = scan(text);
    try {
        return JSON.parse(quoteNonFinite(text, nonFinite));
    }
    catch (error) {
        if (unclosed)
            throw new UnreadableFile('it is cut off: the JSON ends early');
        // The parser's message quotes the file, which may hold a secret. Only the position is safe.
        const position = /JSON at position (\d+)(?: \(line \d+ column \d+\))?$/.exec(String(error))?.[1];
        const place = position ? ` (line ${lineAt(text, Number(position))})` : '';
        throw new UnreadableFile(`it is not valid JSON${place}`);
    }
}

;// CONCATENATED MODULE: ./build/js/formats/go-times.js
// When each test of one Go package ran its own code. Times are milliseconds since the epoch.
//
// `go test -json` stamps an event when it prints it, and holds a result back until the next event. Among parallel
// tests that can take seconds, so their ends come from `Elapsed`. That leaves out a test's pause and its wait for
// parallel subtests, and includes its serial subtests and its clean-up.

const OUTCOMES = { pass: 'passed', fail: 'failed', skip: 'skipped' };
/** A subtest's own name may hold slashes too, and a test that is paused starts no subtest. */
function findParent(name, open) {
    for (let slash = name.lastIndexOf('/'); slash > 0; slash = name.lastIndexOf('/', slash - 1)) {
        const test = open.get(name.slice(0, slash));
        if (test && (test.paused === undefined || test.resumed !== undefined))
            return test;
    }
    return undefined;
}
function findTests(events) {
    const tests = [];
    const open = new Map();
    let benchmark;
    let anyFailed = false;
    // A benchmark that passes prints no result. It has ended when another starts that is not part of it.
    const endBenchmarks = (time, outcome, upTo) => {
        for (; benchmark && benchmark !== upTo; benchmark = benchmark.parent) {
            if (benchmark.result)
                continue;
            Object.assign(benchmark, { closed: time, result: { outcome } });
            open.delete(benchmark.name);
        }
    };
    for (const { Time, Action, Test: name, Elapsed } of events) {
        if (name === undefined) {
            // The package has ended. If it failed and no test says why, it died in the benchmark that was running.
            if (Action === 'pass' || anyFailed)
                endBenchmarks(Time, Action === 'pass' ? 'passed' : undefined);
            for (const test of open.values())
                test.closed = Time;
            open.clear();
            [benchmark, anyFailed] = [undefined, false];
        }
        else if (Action === 'run') {
            const parent = findParent(name, open);
            const test = { name, serial: tests.length, parent, subtests: [], started: Time, closed: Infinity };
            endBenchmarks(Time, 'passed', parent);
            if (name.startsWith('Benchmark'))
                benchmark = test;
            parent?.subtests.push(test);
            tests.push(test);
            open.set(name, test);
        }
        else {
            const test = open.get(name);
            if (!test)
                continue;
            if (Action === 'pause')
                test.paused ??= Time;
            else if (Action === 'cont')
                test.resumed ??= test.paused === undefined ? undefined : Time;
            else {
                test.closed = Time;
                test.result = { outcome: OUTCOMES[Action], elapsed: Elapsed === undefined ? undefined : Elapsed * 1000 };
                anyFailed ||= Action === 'fail';
                open.delete(name);
            }
        }
    }
    return tests;
}
function clamp(value, least, most) {
    return Math.max(least, Math.min(value, most));
}
/**
 * A parent runs its body, waits for its parallel subtests, and cleans up. `length` covers the first and the last.
 * What the body is not seen to need goes to the clean-up, because code after the last `t.Run` is rare.
 */
function placeParent(test, parallel, start, length) {
    const lastHandBack = maxBy(test.subtests, (subtest) => subtest.paused ?? placeTest(subtest).end);
    const firstResumed = -maxBy(parallel, (subtest) => -(subtest.resumed ?? test.closed));
    const lastEnd = Math.min(test.closed, maxBy(parallel, (subtest) => placeTest(subtest).end));
    if (length === undefined)
        return { wait: { start: firstResumed, end: lastEnd }, end: test.closed };
    const cleanUp = clamp(length - (lastHandBack - start), 0, test.closed - lastEnd);
    const bodyEnd = clamp(start + length - cleanUp, lastHandBack, firstResumed);
    return { wait: { start: bodyEnd, end: lastEnd }, end: lastEnd + cleanUp };
}
function computePlace(test) {
    const { started, paused, resumed, closed, result, subtests } = test;
    const beforePause = paused === undefined ? [] : [{ start: started, end: paused }];
    if (paused !== undefined && resumed === undefined)
        return { stretches: beforePause, waits: [], end: closed };
    const length = result?.elapsed === undefined ? undefined : Math.max(0, result.elapsed - ((paused ?? started) - started));
    const parallel = subtests.filter((subtest) => subtest.paused !== undefined);
    const waits = subtests.flatMap((subtest) => (subtest.paused === undefined ? placeTest(subtest).waits : []));
    let [start, end] = [resumed ?? started, closed];
    if (parallel.length > 0) {
        const parent = placeParent(test, parallel, start, length);
        waits.push(parent.wait);
        end = parent.end;
    }
    else if (paused !== undefined && length !== undefined) {
        // Either stamp can be late, and neither can be early.
        end = Math.min(closed, start + length);
        start = Math.max(paused, end - length);
    }
    const starts = [start, ...waits.map((wait) => wait.end)];
    const between = starts.map((from, index) => ({ start: from, end: waits[index]?.start ?? end }));
    const stretches = [...beforePause, ...between.filter((one, index) => index === 0 || one.start < one.end)];
    return { stretches, waits, end };
}
function placeTest(test) {
    return (test.place ??= computePlace(test));
}

;// CONCATENATED MODULE: ./build/js/formats/go-test.js
// Reads the output of `go test -json`. Each package is a process.





const eventSchema = pipe(string(), parseJson(), object({
    Time: pipe(string(), transform(Date.parse), finite()),
    Action: picklist(['run', 'pause', 'cont', 'pass', 'fail', 'skip']),
    Package: optional(string(), ''),
    Test: optional(string()),
    Elapsed: fallback(optional(pipe(number(), finite(), minValue(0))), undefined),
}));
/** Other lines are the tests' output, or the compiler's. */
function readEvents(text) {
    return (text.match(/^\{"Time":"[^"]*","Action":"(?!output).*/gm) ?? []).flatMap((line) => {
        const result = safeParse(eventSchema, line);
        return result.success ? [result.output] : [];
    });
}
function describeTest(test, prefix) {
    const { stretches, end } = placeTest(test);
    const spans = subtract(stretches, test.subtests.flatMap((subtest) => placeTest(subtest).stretches));
    return {
        name: prefix + test.name,
        outcome: test.result ? test.result.outcome : 'unfinished',
        start: test.started,
        end,
        // A test too short for the clock to see is still a test.
        spans: spans.length > 0 ? spans : [{ start: test.started, end: test.started }],
    };
}
function describePackage(name, events) {
    const tests = findTests(events).map((test) => describeTest(test, name && `${name}::`));
    return { runner: 'go', start: events[0].Time, end: (events.at(-1) ?? events[0]).Time, tests };
}
const goTestImporter = {
    detect: (text) => /^\{"(?:Time|ImportPath)":.*"Action":/m.test(text.slice(0, 1 << 16)),
    read(text) {
        const packages = [...groupBy(readEvents(text), (event) => event.Package)];
        if (packages.length === 0)
            throw new UnreadableFile('it is from `go test -json`, but no test or package ended in it');
        return { processes: packages.map(([name, events]) => describePackage(name, events)) };
    },
};

;// CONCATENATED MODULE: ./build/js/redact/strings.js
/** These hold a word of ours out of a fixed list. A string in any other field is masked, so also in a new one. */
const SAFE_FIELDS = new Set('kind role measured phase outcome level reason measure direction cause'.split(' '));
const COMMAND_FIELDS = new Set(['argv', 'command']);
const MESSAGE_FIELDS = new Set(['message', 'explanation']);
/** The items of a list count as its field. */
function maskValue(value, field, redactor) {
    if (typeof value === 'string') {
        if (COMMAND_FIELDS.has(field))
            return redactor.command(value);
        return MESSAGE_FIELDS.has(field) ? redactor.message(value) : redactor.name(value);
    }
    if (typeof value !== 'object' || value === null)
        return value;
    if (Array.isArray(value))
        return value.map((item) => maskValue(item, field, redactor));
    const record = value;
    for (const key in record) {
        if (typeof record[key] !== 'number' && !SAFE_FIELDS.has(key))
            record[key] = maskValue(record[key], key, redactor);
    }
    return record;
}
/** Masks every string in place, because importers own what they pass, and a copy of a large profile is costly. */
function maskStrings(facts, redactor) {
    return maskValue(facts, '', redactor);
}

;// CONCATENATED MODULE: ./build/js/redact/secrets/generated-search.js
// Finds the generated words in a command. A password may hold any punctuation, so only what is plainly something
// else ends one: a space or a quotation mark, a path, a part of a URL, or an ordinary word.


const { raw: generated_search_raw } = String;
/** Printable ASCII but for spaces and quotation marks. */
const CHUNK = new RegExp(generated_search_raw `[!#-&(-_a-~]{${SHORTEST_GENERATED},}`, 'g');
const CHUNKS_REMEMBERED = 10_000;
const PATH_START = generated_search_raw `(?<![^=:,;(<>@|\[])`;
const REST_OF_PATH = generated_search_raw `[\w./@%~*-]*(?![\w./@%~*+=-])`;
const EXTENSIONS = 'sql|json|ya?ml|toml|xml|csv|txt|log|tar|t?gz|zip|sh|py|[cm]?js|ts|css|html|jar|pem|crt|db|dump|tmp|sock|conf|png';
const HOST = generated_search_raw `localhost\b|[a-z\d.-]{1,100}(?:\.[a-z]{2,12}(?![\w.-])|:\d{2,5}\b)`;
const generated_search_URL = new RegExp(generated_search_raw `://|^(?:${HOST})(?::\d+)?/`);
const URL_PUNCTUATION = /[/:?&#@]/g;
const PATHS = new RegExp([
    // /tmp/x, ./x, ~/x and $HOME/x
    generated_search_raw `${PATH_START}(?:(?:~|\.\.?|\$\{?\w{1,50}\}?)/|/(?:[a-z._][a-z\d._-]{1,100}|Users)(?![\w+]))${REST_OF_PATH}`,
    // build/cache/x. Base64 has slashes too, but no dot and no long run of lower case.
    generated_search_raw `${PATH_START}\.?[a-z][a-z_-]{2,100}/(?:[a-z\d._-]{1,200}/|[\w.-]{1,200}/(?=[\w/-]{0,200}\.))${REST_OF_PATH}`,
    // out/x.sql
    generated_search_raw `${PATH_START}[\w./-]{1,300}\.(?:${EXTENSIONS})(?![\w./+-])`,
].join('|'), 'g');
const NEVER_GENERATED = new RegExp([
    // A mask, shell syntax and escapes.
    generated_search_raw `\*\*\*|(?:&&|\|\|)(?=[a-z]{2,12}$|\./|$)|\\[nt](?=[A-Z]?[a-z]{3}|$)|[\\;,]$|^>+|=>(?=[a-z{(])`,
    // Variables, a set of characters in a pattern, and a file's mode.
    generated_search_raw `\$\{\w+\}|(?<!\w)\$[A-Z_]{3}[A-Z\d_]*\b|^(?:\$[a-z_]+)+$|(?:a-[fz]|A-[FZ]|0-9){2,}|\[\^?(?:a-[fz]|A-[FZ]|0-9)|^[-dl]?(?:[r-][w-][xst-]){3}$`,
    // The name of a flag or a key.
    generated_search_raw `(?:^|[?&])-{0,2}(?:[a-z_-]+|[A-Z_]+)(?:=(?!=*$)|:)`,
    // The host after a user's name, an IPv6 address, and a format for `date`.
    generated_search_raw `@(?:${HOST})|(?<![\w:])(?:[\da-f]{0,4}:){3,7}[\da-f]{1,4}(?![\w:])|^\+%.*`,
    // A digest or commit that says what it is, also in the version of a Go module.
    generated_search_raw `(?:sha\d{0,3}|md5|digest|checksum|commit|revision|-\d{14})[:=-][\da-f]{12,128}\b`,
].join('|'), 'g');
const ANCHORED_NAME = /^\^(\w+)\$$/;
const TOKEN = /[\w!#$%^&*@+?~-]+/g;
/** From the first character that may start a password to the last that may end one. */
const CANDIDATE = /[^\s=:,;.([{<|/](?:\S*[^\s:,;.)\]}>|/])?/g;
function blank(text) {
    return ' '.repeat(text.length);
}
/** `localhost`, `max-age`, `toString`: words with nothing between them that chance would be likely to put there. */
function isOrdinary(token) {
    const words = token.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^_-]/g) ?? [];
    const isWord = (word) => isSpelledLikeWord(word) && (word.length > 2 || !/[A-Z]/.test(word));
    const hasOneStyle = !/[a-z]/.test(token) || !/[A-Z]{2}/.test(token);
    return hasOneStyle && words.some((word) => word.length >= 4) && words.every(isWord) && !looksGenerated(token);
}
function isUrl(chunk) {
    return generated_search_URL.test(chunk) && !/\b(?:file|unix):/.test(chunk);
}
function findPaths(text) {
    return text.split(/[\s"'`]/).flatMap((chunk) => (isUrl(chunk) ? [] : (chunk.match(PATHS) ?? [])));
}
/** Code has as much punctuation as any password, so pieces are judged together only if they are base64 or well mixed. */
function isGenerated(candidate) {
    if ((candidate.match(TOKEN) ?? []).some(looksGenerated))
        return true;
    const isMixed = /[a-z]/.test(candidate) && /[A-Z]/.test(candidate) && /\d|^[A-Za-z+/]+=*$/.test(candidate);
    return isMixed && looksGenerated(candidate);
}
function searchChunk(chunk) {
    let rest = (isUrl(chunk) ? chunk : chunk.replace(PATHS, blank)).replace(NEVER_GENERATED, blank);
    if (isUrl(chunk))
        rest = rest.replace(URL_PUNCTUATION, blank);
    rest = rest.replace(ANCHORED_NAME, ' $1 ');
    rest = rest.replace(TOKEN, (token) => (isOrdinary(token) ? blank(token) : token));
    return [...rest.matchAll(CANDIDATE)]
        .filter(([word]) => isGenerated(word))
        .map(({ 0: word, index }) => ({ start: index, end: index + word.length }));
}
/** A suite repeats the same few words in most of its commands, so what was found in each is remembered. */
class GeneratedSearch {
    chunks = new Map();
    findIn(text) {
        const found = [];
        CHUNK.lastIndex = 0;
        for (let match = CHUNK.exec(text); match; match = CHUNK.exec(text)) {
            const { 0: chunk, index } = match;
            let ranges = this.chunks.get(chunk);
            if (!ranges) {
                if (this.chunks.size >= CHUNKS_REMEMBERED)
                    this.chunks.clear();
                this.chunks.set(chunk, (ranges = searchChunk(chunk)));
            }
            for (const { start, end } of ranges)
                found.push({ start: index + start, end: index + end });
        }
        return found;
    }
}

;// CONCATENATED MODULE: ./build/js/docker/flags.js
// Just enough of the docker CLI's grammar to tell options from operands.
function withValueFlags(flags, interspersed) {
    const names = new Set(flags.split(' '));
    return { takesValue: (flag) => names.has(flag), interspersed };
}
function withSwitches(flags, interspersed) {
    const names = new Set(flags.split(' '));
    return { takesValue: (flag) => !names.has(flag), interspersed };
}
const GLOBAL_GRAMMAR = withValueFlags('--config -c --context -H --host -l --log-level --tlscacert --tlscert --tlskey --builder', false);
const COMPOSE_GRAMMAR = withValueFlags('-f --file -p --project-name --profile --env-file --project-directory --workdir --ansi --parallel --progress ' +
    '-c --context -H --host --log-level --tlscacert --tlscert --tlskey', false);
const RUN_GRAMMAR = withSwitches('-d --detach -i --interactive -t --tty --rm --init --privileged -P --publish-all --read-only -q --quiet --help ' +
    '--no-healthcheck --oom-kill-disable --sig-proxy --disable-content-trust --use-api-socket', false);
const STOP_GRAMMAR = withValueFlags('-t --time --timeout -s --signal --rmi', true);
const DEFAULT_GRAMMAR = withValueFlags('--format --filter --since --until -n --tail --type --platform --detach-keys', true);
const GRAMMARS = new Map([
    ['run', RUN_GRAMMAR],
    ['create', RUN_GRAMMAR],
    ['exec', withValueFlags('-e --env --env-file -u --user -w --workdir --detach-keys', false)],
    [
        'build',
        withSwitches('--no-cache --pull -q --quiet --rm --force-rm --load --push --squash --compress --check -D --debug --help', true),
    ],
    ['buildx bake', withSwitches('--no-cache --pull --load --push --print --check -D --debug --help', true)],
    ['inspect', withValueFlags('-f --format --type', true)],
    ['commit', withValueFlags('-a --author -c --change -m --message', true)],
    ['export', withValueFlags('-o --output', true)],
    ['start', withValueFlags('--detach-keys --checkpoint --checkpoint-dir', true)],
    ['kill', STOP_GRAMMAR],
    ['stop', STOP_GRAMMAR],
    ['restart', STOP_GRAMMAR],
    ['compose stop', STOP_GRAMMAR],
    ['compose restart', STOP_GRAMMAR],
    ['compose down', STOP_GRAMMAR],
]);
function chooseGrammar(operation) {
    return GRAMMARS.get(operation) ?? DEFAULT_GRAMMAR;
}
function parseArguments(words, grammar) {
    const flags = [];
    const operands = [];
    for (let index = 0; index < words.length; index++) {
        const word = words[index] ?? '';
        if (word === '--')
            return { flags, operands: operands.concat(words.slice(index + 1)) };
        if (!word.startsWith('-') || word === '-') {
            if (!grammar.interspersed)
                return { flags, operands: words.slice(index) };
            operands.push(word);
            continue;
        }
        for (const flag of splitFlags(word, grammar)) {
            const needsNextWord = flag.value === undefined && grammar.takesValue(flag.name);
            flags.push(needsNextWord ? { name: flag.name, value: words[++index] } : flag);
        }
    }
    return { flags, operands };
}
/** `--name=x` holds one flag and `-dit` three; in `-dp80:80` the last has its value attached. */
function splitFlags(word, grammar) {
    if (word.startsWith('--')) {
        const equals = word.indexOf('=');
        return [equals < 0 ? { name: word } : { name: word.slice(0, equals), value: word.slice(equals + 1) }];
    }
    const flags = [];
    for (let index = 1; index < word.length; index++) {
        const name = `-${word.charAt(index)}`;
        const rest = word.slice(index + 1);
        if (rest && (grammar.takesValue(name) || rest.startsWith('='))) {
            return [...flags, { name, value: rest.replace(/^=/, '') }];
        }
        flags.push({ name });
    }
    return flags;
}
function flagValue({ flags }, ...names) {
    return flags.findLast((flag) => names.includes(flag.name))?.value;
}
function hasFlag({ flags }, ...names) {
    return flags.some((flag) => names.includes(flag.name) && !/^(?:false|f|0)$/i.test(flag.value ?? ''));
}

;// CONCATENATED MODULE: ./build/js/docker/command.js


const GROUPS = new Set(('container image volume network system builder buildx compose context manifest plugin secret config service ' +
    'stack node swarm trust checkpoint').split(' '));
/** Any other word there is the value of a misplaced flag, and may be a secret. */
const COMMAND_NAME = /^[a-z][a-z\d-]{0,31}$/;
const VERB_ALIASES = new Map([
    ['list', 'ls'],
    ['remove', 'rm'],
]);
const ALIASES = new Map([
    ['container ls', 'ps'],
    ['container prune', 'container prune'],
    ['image ls', 'images'],
    ['image rm', 'rmi'],
    ['image prune', 'image prune'],
    ['image inspect', 'image inspect'],
    ['buildx build', 'build'],
    ['buildx b', 'build'],
    ['builder build', 'build'],
    ['builder b', 'build'],
    ['buildx f', 'buildx bake'],
    ['builder bake', 'buildx bake'],
    ['builder f', 'buildx bake'],
    ['bake', 'buildx bake'],
    ['system info', 'info'],
    ['system events', 'events'],
]);
const ONE_TARGET = new Set(['exec', 'logs', 'port', 'top', 'attach', 'diff', 'commit', 'export', 'rename']);
const MANY_TARGETS = new Set(['start', 'stop', 'restart', 'kill', 'rm', 'wait', 'inspect', 'pause', 'unpause']);
const IDENTITY_FLAGS = new Set(['--name', '--cidfile', '-i', '--interactive', '-t', '--tty', '--rm']);
const BUILD_OUTPUT_FLAGS = new Set(['-t', '--tag', '-q', '--quiet', '--iidfile', '--progress']);
function programName(path) {
    return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1).replace(/\.exe$/i, '');
}
function isDockerProgram(path) {
    return ['docker', 'docker-compose'].includes(programName(path));
}
function splitCommand([program = '', ...words]) {
    const top = parseArguments(programName(program) === 'docker-compose' ? ['compose', ...words] : words, GLOBAL_GRAMMAR);
    const [first, ...rest] = top.operands;
    if (first === undefined) {
        return { operation: hasFlag(top, '-v', '--version') ? 'version' : 'help', groupFlags: [], rest };
    }
    if (!COMMAND_NAME.test(first))
        return { operation: 'unknown', groupFlags: [], rest: [] };
    if (!GROUPS.has(first))
        return { operation: ALIASES.get(first) ?? first, groupFlags: [], rest };
    const group = parseArguments(rest, first === 'compose' ? COMPOSE_GRAMMAR : GLOBAL_GRAMMAR);
    const [spelled, ...operands] = group.operands;
    if (spelled === undefined) {
        return { operation: hasFlag(group, '-v', '--version') ? `${first} version` : first, groupFlags: [], rest: [] };
    }
    if (!COMMAND_NAME.test(spelled))
        return { operation: first, groupFlags: [], rest: [] };
    const verb = VERB_ALIASES.get(spelled) ?? spelled;
    const whole = `${first} ${verb}`;
    const operation = ALIASES.get(whole) ?? (first === 'container' || first === 'image' ? verb : whole);
    return { operation, groupFlags: group.flags, rest: operands };
}
function parseOperation(words) {
    return splitCommand(words).operation;
}
/** `directory` tells apart builds and compose projects that are named by relative paths. */
function describeCommand(words, directory = '') {
    const { operation, groupFlags, rest } = splitCommand(words);
    const args = parseArguments(rest, chooseGrammar(operation));
    return {
        operation,
        targets: findTargets(operation, args),
        follows: follows(operation, args),
        ...(does(operation, 'stops') && { grace_s: parseGrace(flagValue(args, '-t', '--time', '--timeout')) }),
        ...((operation === 'run' || operation === 'create') && describeStart(operation, args)),
        ...((operation === 'build' || operation === 'pull') && describeImageWork(operation, args, directory)),
        ...(operation === 'buildx bake' && describeBake(args, directory)),
        ...(['compose up', 'compose build', 'compose pull'].includes(operation) && {
            options: JSON.stringify([operation, directory, groupFlags.filter(notProjectName), rest]),
            detached: operation === 'compose up' && hasFlag(args, '-d', '--detach', '--wait') ? true : undefined,
        }),
    };
}
function parseGrace(text) {
    return text !== undefined && /^\d{1,6}$/.test(text) ? Number(text) : undefined;
}
function notProjectName(flag) {
    return flag.name !== '-p' && flag.name !== '--project-name';
}
function describeStart(operation, args) {
    const [image, ...command] = args.operands;
    if (image === undefined)
        return {};
    const detached = operation === 'create' || hasFlag(args, '-d', '--detach');
    // A throwaway container's command is what an exec would run instead, so it is no option of the container.
    const flags = args.flags
        .filter(({ name }) => !IDENTITY_FLAGS.has(name) && (detached || name !== '--entrypoint'))
        .map(({ name, value = '' }) => name === '-p' || name === '--publish' ? `-p ${value.slice(value.lastIndexOf(':') + 1)}` : `${name} ${value}`);
    // The name may turn up again, as a host name, an alias or a label.
    const own = flagValue(args, '--name');
    const nameless = flags.map((flag) => own && /^(?:-h|--hostname|--network-alias|-l|--label) /.test(flag) ? flag.replaceAll(own, '') : flag);
    return { image, detached, options: JSON.stringify([image, detached, nameless.sort(), detached ? command : []]) };
}
function describeImageWork(operation, args, directory) {
    const flags = args.flags.filter(({ name }) => !BUILD_OUTPUT_FLAGS.has(name));
    if (operation === 'pull')
        return { image: args.operands[0], options: JSON.stringify([flags, args.operands]) };
    const image = flagValue(args, '-t', '--tag');
    // What comes on stdin is not seen, so two such builds cannot be called equal.
    const readsStdin = args.operands.includes('-') || flagValue(args, '-f', '--file') === '-';
    return { image, options: readsStdin ? undefined : JSON.stringify([directory, flags, args.operands]) };
}
/** A bake that only prints builds nothing, and a definition on stdin is not seen. */
function describeBake(args, directory) {
    const readsStdin = args.flags.some(({ name, value }) => ['-f', '--file'].includes(name) && value === '-');
    if (readsStdin || hasFlag(args, '--print', '--list', '--check', '--call'))
        return {};
    const flags = args.flags.filter(({ name }) => !BUILD_OUTPUT_FLAGS.has(name));
    return { options: JSON.stringify(['bake', directory, flags, args.operands]) };
}
function findTargets(operation, args) {
    let targets = [];
    if (ONE_TARGET.has(operation))
        targets = args.operands.slice(0, 1);
    else if (MANY_TARGETS.has(operation))
        targets = args.operands;
    else if (operation === 'cp')
        targets = /^([^/.:][^:]*):/.exec(args.operands[1] ?? '')?.slice(1) ?? [];
    else if (operation === 'run' || operation === 'create')
        targets = [flagValue(args, '--name') ?? ''].filter(Boolean);
    return targets.length > 0 ? targets.map(shortReference) : undefined;
}
/** A container id as `docker ps` shows it; names stay as they are. */
function shortReference(reference) {
    return /^[0-9a-f]{64}$/.test(reference) ? reference.slice(0, 12) : reference;
}
function follows(operation, args) {
    const verb = operation.replace(/^(?:compose|service) /, '');
    if (verb === 'logs')
        return hasFlag(args, '-f', '--follow');
    if (verb === 'events')
        return !hasFlag(args, '--until');
    if (operation === 'compose watch')
        return true;
    return verb === 'stats' && !hasFlag(args, '--no-stream');
}

;// CONCATENATED MODULE: ./build/js/redact/secrets/run-names.js
// The names that a run knows. They are published as names anyway, so masking them in a command would hide nothing.



/** Docker's own flags whose value is a name, a path or an image. */
const NAMING_FLAG = /^(?:--(?:name|net|network|network-alias|alias|hostname|link|volume|volumes-from|mount|project-name|tag|builder|cache-from)|-[hv])$/;
const NAMING_FILTER = /^(?:--filter=)?(?:id|name|ancestor|container|network|volume|reference)=/;
/** After their options and one operand, these take a command for the container. */
const RUNS_A_COMMAND = /^(?:run|create|exec|debug|compose (?:run|exec)|service create)$/;
/** Every operand of these is a name or an image. */
const TAKES_NAMES = /^(?:(?:network|volume|image|manifest) .*|tag|push|pull|rmi|images|save|history|commit|rename|cp|compose (?!run|exec).*)$/;
const VALUED_FLAG = /^--(?!force|internal|attachable|quiet|detach|wait|build$|no-)/;
const IMAGE = /^[a-z\d][a-z\d._/-]*(?::.+|@.+)?$/;
const COMPOSE_SWITCH = /^(?:-T|--no-TTY|--no-tty|--no-deps|--build|--service-ports|--use-aliases|--remove-orphans|--quiet-pull)$/;
const START_GRAMMAR = {
    takesValue: (flag) => chooseGrammar('run').takesValue(flag) && !COMPOSE_SWITCH.test(flag),
    interspersed: false,
};
const API_REQUEST = /^[A-Z]+ \//;
const ID_LENGTH = 12;
const LONG_PART = /[A-Za-z\d]{8,}/g;
/** A container is named by its whole id and by the start of it. */
function shorten(part) {
    return /^[\da-f]+$/.test(part) ? part.slice(0, ID_LENGTH) : part;
}
function splitIntoParts(text) {
    return (text.match(/[A-Za-z\d]+/g) ?? []).map(shorten);
}
/** The words that docker itself reads, up to the image, container or service that the command is for. */
function dropContainerCommand(words, operation, image) {
    if (!RUNS_A_COMMAND.test(operation))
        return words;
    // A value with spaces has lost its quotes, so the image is the surer sign.
    if (image !== undefined && words.includes(image))
        return words.slice(0, words.indexOf(image) + 1);
    const afterVerb = words.slice(words.indexOf(operation.replace(/.* /, '')) + 1);
    const { operands } = parseArguments(afterVerb, operation === 'exec' ? chooseGrammar(operation) : START_GRAMMAR);
    return words.slice(0, words.length - operands.length + 1);
}
function isName(word, before, operation) {
    if (NAMING_FLAG.test(before))
        return !/password=/i.test(word);
    if (word.includes('='))
        return NAMING_FLAG.test(word.slice(0, word.indexOf('='))) || NAMING_FILTER.test(word);
    if (before === '-t' && operation === 'build')
        return true;
    if (before === '-p' && operation.startsWith('compose'))
        return true;
    return TAKES_NAMES.test(operation) && !VALUED_FLAG.test(before);
}
/** The images, containers, volumes, networks, projects and services that the text of a command names. */
function findNamesIn(call) {
    const all = call.argv.split(' ');
    if (API_REQUEST.test(call.argv))
        return all.slice(1, 2);
    // The plugin's calls are only text, in which any word may be mistaken for the image.
    const { operation, image, targets = [] } = call.image === undefined && !call.targets ? describeCommand(all) : call;
    const images = image !== undefined && IMAGE.test(image) ? [image] : [];
    const words = dropContainerCommand(all, operation, images[0]);
    const names = words.filter((word, index) => isName(word, words[index - 1] ?? '', operation));
    const service = /^compose (?:run|exec)$/.test(operation) ? words.slice(-1) : [];
    return [...images, ...targets, ...names, ...service];
}
class RunNames {
    names = new Set();
    parts = new Set();
    add(name) {
        if (name === undefined || this.names.has(name))
            return;
        this.names.add(name);
        for (const part of splitIntoParts(name))
            this.parts.add(part);
    }
    /** Whether a word is a name or part of one, or looks generated only because it holds one, as `db-x7Kq2mZp:5432` does. */
    has(word) {
        const parts = splitIntoParts(word);
        if (/^[\w.:/=,[\]-]+$/.test(word) && parts.every((part) => this.parts.has(part)))
            return true;
        // Short parts and plain words are known by chance, so only the others are taken out.
        const unknown = word.replace(LONG_PART, (part) => this.parts.has(shorten(part)) && /\d|.[A-Z]/.test(part) ? '' : part);
        return unknown.length < word.length && !looksGenerated(unknown);
    }
}

;// CONCATENATED MODULE: ./build/js/redact/unnamed-secrets.js






/** A mask can change how a command reads, and which of its words are names, so it is searched again. Two passes are usual. */
const unnamed_secrets_MOST_PASSES = 8;
/** A value gets into a test's name as a parameter or as a word of a sentence. The rest was written in the source. */
const PARAMETERS = /\[.*/s;
const IDENTIFIER = /_|::|[a-z][A-Z]|^Test/;
/** The images, containers and places in the source that a profile has as facts. */
function* listNames(profile) {
    for (const { commit } of profile.runs)
        yield commit;
    for (const { id, name, image } of profile.containers)
        yield* [id, name, image];
    for (const entry of listEntries(profile)) {
        yield* [entry.file, entry.location?.path];
        for (const { image, targets = [] } of listActivities(entry, 'call'))
            yield* [image, ...targets];
        for (const { caller, origin, fixture } of entry.activities)
            yield* [caller?.path, origin?.path, fixture];
    }
}
/** Those of `words` that the run uses in a name or a path, where a mask would only give them away. */
function findPublicWords(profile, words) {
    const search = new KnownSecrets(words);
    const found = new Set();
    const note = (name = '') => {
        for (const { start, end } of search.findIn(name))
            found.add(name.slice(start, end));
    };
    for (const name of listNames(profile))
        note(name);
    for (const { command } of profile.runs)
        for (const path of findPaths(command ?? ''))
            note(path);
    for (const entry of listEntries(profile)) {
        const { name, role } = entry;
        const written = name.replace(PARAMETERS, '').split(name.includes('::') ? /\s/ : /[\s/]/);
        for (const word of written)
            if (role !== 'test' || IDENTIFIER.test(maskRanges(word, search.findIn(word))))
                note(word);
        for (const call of listActivities(entry, 'call').filter(({ argv }) => search.findIn(argv).length > 0)) {
            for (const named of [call.operation, ...findNamesIn(call), ...findPaths(call.argv)])
                note(named);
        }
    }
    return [...found];
}
function collectNames(profile) {
    const names = new RunNames();
    for (const name of listNames(profile))
        names.add(name);
    for (const { name } of listEntries(profile))
        names.add(name);
    return names;
}
/** Masks in place, and returns whether there was anything to mask. */
function maskGeneratedWords(profile, redactor) {
    const search = new GeneratedSearch();
    let names;
    const knownNames = () => (names ??= collectNames(profile));
    const findSecrets = (text) => search.findIn(text).filter(({ start, end }) => !knownNames().has(text.slice(start, end)));
    const hasSecret = (command) => findSecrets(command ?? '').length > 0;
    const learnNames = (call) => {
        for (const name of findNamesIn(call))
            knownNames().add(name);
    };
    // Parsing a command for its names is costly, so all are parsed only if a word's own command does not explain it.
    const calls = listEntries(profile).flatMap((entry) => listActivities(entry, 'call'));
    const suspects = calls.filter((call) => {
        if (!hasSecret(call.argv))
            return false;
        learnNames(call);
        return hasSecret(call.argv);
    });
    if (suspects.length === 0 && !profile.runs.some(({ command }) => hasSecret(command)))
        return false;
    for (const call of calls)
        learnNames(call);
    let hasMasked = false;
    const mask = (command) => {
        const secrets = findSecrets(command);
        hasMasked ||= secrets.length > 0;
        return secrets.length > 0 ? redactor.command(maskRanges(command, secrets)) : command;
    };
    for (const call of suspects)
        call.argv = mask(call.argv);
    for (const run of profile.runs)
        run.command &&= mask(run.command);
    return hasMasked;
}
/** The profile must already have been masked with all that `known` knows, but for its plain words. */
function maskUnnamedSecrets(profile, known) {
    const plainWords = known.listPlainWords();
    for (let passes = 0; passes < unnamed_secrets_MOST_PASSES; passes++) {
        const redactor = known.sparing(plainWords.length > 0 ? findPublicWords(profile, plainWords) : []);
        if (redactor.listPlainWords().length > 0)
            maskStrings(profile, redactor);
        if (!maskGeneratedWords(profile, redactor))
            break;
    }
    return profile;
}

;// CONCATENATED MODULE: ./build/js/redact/index.js
// Every importer passes its facts through here, so that nothing after it sees a secret.




/**
 * A password that one command names is also masked wherever else in the profile it stands. A command in which the
 * patterns find nothing now need not be searched with them again.
 */
function learnSecrets(profile, known) {
    const named = new Set();
    const suspect = new Set();
    const learn = (command) => {
        for (const { value, certain } of findSecrets(command)) {
            suspect.add(command);
            if (certain)
                named.add(value);
        }
    };
    for (const run of profile.runs)
        learn(run.command ?? '');
    for (const entry of listEntries(profile))
        for (const call of listActivities(entry, 'call'))
            learn(call.argv);
    return known
        .sparing(known.listPlainWords())
        .knowing([...named])
        .suspecting(suspect);
}
/** Masks in place. `known` has the job's own secrets, and `learned` also those that the profile's commands name. */
function maskProfile(profile, known, learned = learnSecrets(profile, known)) {
    return maskUnnamedSecrets(maskStrings(profile, learned), known);
}

;// CONCATENATED MODULE: ./build/js/docker/spawned-command.js
// Finds the docker command in what a test spawned: `/usr/bin/docker ps`, `sudo docker ps`, `sh -c "docker ps"`.



const SHELLS = new Set(['sh', 'bash', 'dash', 'zsh', 'ash']);
const SHELL_GRAMMAR = withValueFlags('-o -O', false);
/** Programs that run their operands, with the flags of theirs that take a value. */
const WRAPPERS = new Map([
    ['sudo', withValueFlags('-u --user -g --group -D --chdir -p --prompt', false)],
    ['env', withValueFlags('-u --unset -C --chdir', false)],
    ['timeout', withValueFlags('-s --signal -k --kill-after', false)],
    ['nice', withValueFlags('-n --adjustment', false)],
    ['exec', withValueFlags('-a', false)],
    ['nohup', withValueFlags('', false)],
]);
const MOST_WRAPPERS = 8;
/** Far longer scripts would overflow the stack of the patterns below. */
const LONGEST_SCRIPT = 32 * LIMITS.commandLength;
const QUOTING = /\\(.)|"((?:[^"\\]|\\.)*)"|'([^']*)'/gs;
const WORD = String.raw `(?:[^\s"'\\;|&<>()\x60]|\\.|"(?:[^"\\]|\\.)*"|'[^']*')+`;
const REDIRECTION = String.raw `(?:\d?>>?&?|&>>?|<)[ \t]*${WORD}`;
const NEXT_TOKEN = new RegExp(String.raw `(?:[ \t]|\\\n)*(?:${REDIRECTION}|(${WORD}))`, 'gsy');
function unquote(word) {
    return word.replace(QUOTING, (_, escaped, double, single) => escaped ?? single ?? double?.replace(/\\(["\\$`])/g, '$1') ?? '');
}
/** Nothing for a script of several commands: its time is not that of one call. */
function splitSimpleCommand(script) {
    if (script.length > LONGEST_SCRIPT)
        return [];
    const command = script.trim().replace(/;$/, '').trimEnd();
    const tokens = [...command.matchAll(NEXT_TOKEN)];
    if (tokens.map(([token]) => token).join('') !== command)
        return [];
    return tokens.flatMap(([, word]) => (word === undefined ? [] : unquote(word)));
}
/** The command that a shell or wrapper runs; nothing if the program is neither. */
function spawned_command_unwrap([program = '', ...words]) {
    const name = programName(program);
    if (SHELLS.has(name)) {
        const args = parseArguments(words, SHELL_GRAMMAR);
        return hasFlag(args, '-c') ? splitSimpleCommand(args.operands[0] ?? '') : [];
    }
    const grammar = WRAPPERS.get(name);
    return grammar ? parseArguments(words, grammar).operands.slice(name === 'timeout' ? 1 : 0) : [];
}
function findDockerCommand(argv) {
    let words = argv;
    for (let depth = 0; depth <= MOST_WRAPPERS; depth++) {
        const start = words.findIndex((word) => !/^\w+=/.test(word));
        if (start < 0)
            break;
        const command = words.slice(start);
        if (isDockerProgram(command[0] ?? ''))
            return command;
        words = spawned_command_unwrap(command);
    }
    return undefined;
}

;// CONCATENATED MODULE: ./build/js/formats/infer.js
// Fills in what a file does not say, so that nothing after the importer has to know where an entry came from. A legacy
// file has no start times, and of a call only its text. What is inferred here is never published as a fact.









/** A legacy file keeps this many words of a command. */
const LEGACY_WORDS = 8;
function infer(activity, facts) {
    const written = Object.keys(facts).map((key) => [key, activity[key]]);
    Object.assign(activity, facts, { asWritten: { ...Object.fromEntries(written), ...activity.asWritten } });
}
function inferOperation(argv) {
    const words = argv.slice(0, LIMITS.commandLength).trim().split(/\s+/);
    return parseOperation(words[0] === 'docker' ? words : (findDockerCommand(words) ?? words));
}
/** Options can be compared only where none of them is masked or cut off. */
function inferCall(call) {
    if (call.targets || !(call.operation === 'run' || does(call.operation, 'builds', 'pulls', 'stops')))
        return;
    const words = call.argv.split(' ');
    const { options, image, targets, grace_s, detached } = describeCommand(words);
    const isWhole = call.start_s !== undefined || words.length < LEGACY_WORDS || detached === false;
    const isComparable = options !== undefined && !options.includes(MASK) && isWhole;
    infer(call, isComparable ? { image, targets, detached, options } : { targets, grace_s });
}
/** With no order to go by, a poll is a line that slept more than once, or the only sleep of a test that retried. */
function inferSleeps(entry, sleeps) {
    const hasRetried = () => [...groupBy(listActivities(entry, 'call'), ({ argv }) => argv).values()].some((equal) => equal.length > 1 && equal.some(hasFailed));
    const file = findTestFile(entry);
    for (const [place, here] of groupBy(sleeps, ({ caller }) => formatLocation(caller))) {
        // The caller is empty for the standard library's own polling.
        const polling = !place || here.length > 1 || (sleeps.length === 1 && hasRetried());
        // It has only a file's base name, which its test's path may complete.
        const { caller } = here[0];
        const whole = caller && file?.endsWith(`/${caller.path}`) ? { ...caller, path: file } : caller;
        for (const sleep of here)
            infer(sleep, { polling, caller: whole });
    }
}
/** The entry must have been masked already, so that a file gives the same facts after we have written it again. */
function inferFacts(entry) {
    for (const call of listActivities(entry, 'call')) {
        if (call.options_id !== undefined)
            call.options = `${entry.run_id ?? ''} ${call.options_id}`;
        else if (entry.run_id === undefined || call.start_s === undefined)
            inferCall(call);
    }
    inferSleeps(entry, listActivities(entry, 'sleep').filter(({ start_s }) => start_s === undefined));
}

;// CONCATENATED MODULE: ./build/js/model/finding.js
// A finding as it is published.


const findingSchema = object({
    rule: picklist([
        'repeated-boot',
        'stop-timeout',
        'fixed-sleep',
        'slow-poll',
        'repeated-build',
        'health-interval',
        'emulation',
        'straggler',
        'leaked-container',
    ]),
    title: string(),
    saving_s: described(nullable(number()), 'Null if it cannot be sized'),
    saving_kind: picklist(['estimate', 'upper_bound', 'not_sized']),
    time: described(picklist(['summed', 'elapsed']), 'Summed savings can be added up; an elapsed one stands apart'),
    location: described(nullable(string()), 'path:line, or a path'),
    evidence: string(),
    fix: string(),
});

;// CONCATENATED MODULE: ./build/js/formats/profile-document.js
// `docker-test-profile.json`: the facts, and the numbers derived from them. Readers ignore the derived ones.





const FORMAT_VERSION = 1;
const profile_document_number = number();
const unlessUnmeasured = (description) => described(nullable(profile_document_number), `${description}; null if not measured`);
const totalsSchema = object({
    total_docker_s: described(profile_document_number, 'Summed; streams add nothing'),
    total_sleep_s: described(profile_document_number, 'Summed'),
    total_wall_s: described(profile_document_number, 'Docker plus sleep, summed. This is not the elapsed time'),
    by_subcommand: record(string(), object({ count: profile_document_number, total_s: profile_document_number, avg_s: profile_document_number, max_s: profile_document_number })),
});
/** The published form of each kind of activity. */
const ACTIVITY_SCHEMAS = byKind((kind) => {
    const { type, fields } = KINDS[kind];
    return object({ type: optional(literal(type), type), ...fields });
});
/** One key for each kind of activity, named after its list. */
function keysByKind(suffix, make) {
    return Object.fromEntries(KIND_NAMES.map((kind) => [KINDS[kind].list + suffix, make(kind)]));
}
const gap = fields_optional(picklist(['concurrent', 'bypassed']), 'Why this kind was not measured although a recorder watched it. concurrent: some that may be its own are in ' +
    'shared[], because other tests ran too. bypassed: a client that was not recorded may have worked for it');
const ENTRY_FIELDS = {
    name: string(),
    run_id: fields_optional(string(), 'The run that recorded this entry; absent if it was imported'),
    kind: fields_optional(picklist(['fixture', 'collection', 'file', 'outside']), 'Only in shared[]'),
    scope: fields_optional(string(), 'The scope of a shared fixture'),
    file: optional(string()),
    location: fields_optional(string(), 'path:line of the definition'),
    worker: optional(string()),
    attempt: optional(fields_integer),
    outcome: optional(picklist(['passed', 'failed', 'skipped', 'unfinished'])),
    elapsed_s: optional(seconds),
    spans: fields_optional(array(spanSchema), 'When its own code ran. They do not overlap and leave out wider fixtures'),
};
const MEASURED_FIELDS = {
    ...keysByKind('_measured', () => optional(dist_boolean(), true)),
    ...keysByKind('_gap', () => gap),
};
const entrySchema = object({
    ...ENTRY_FIELDS,
    ...MEASURED_FIELDS,
    ...totalsSchema.entries,
    elapsed_s: unlessUnmeasured('The sum of `spans`, where it has them'),
    phases: optional(record(string(), profile_document_number)),
    fixtures: optional(array(object({ name: string(), scope: string(), elapsed_s: profile_document_number }))),
    call_count: profile_document_number,
    sleep_count: profile_document_number,
    ...keysByKind('', (kind) => array(ACTIVITY_SCHEMAS[kind])),
});
const summarySchema = object({
    total_tests: described(profile_document_number, 'Each attempt counts'),
    total_calls: profile_document_number,
    total_sleeps: profile_document_number,
    ...totalsSchema.entries,
    calls_measured: picklist(['all', 'some', 'none']),
    sleeps_measured: picklist(['all', 'some', 'none']),
    partial: described(dist_boolean(), 'A file could not be read'),
    elapsed_s: unlessUnmeasured('By the clock'),
    busy_docker_s: unlessUnmeasured('Elapsed time with a call going on'),
    busy_sleep_s: unlessUnmeasured('Elapsed time with a sleep going on'),
    unexplained_s: unlessUnmeasured('Elapsed time with neither going on'),
    workers: unlessUnmeasured('The most tests that ran at once'),
    breakdown: described(nullable(object({ docker_s: profile_document_number, sleep_s: profile_document_number, test_code_s: nullable(profile_document_number), outside_tests_s: profile_document_number })), 'Adds up to `elapsed_s`. Where `test_code_s` is null, it is part of `outside_tests_s`'),
});
const documentSchema = object({
    format_version: literal(FORMAT_VERSION),
    run: nullable(runSchema),
    runs: optional(described(array(runSchema), 'Only when several runs were merged; `run` then adds them up')),
    summary: summarySchema,
    findings: described(array(findingSchema), 'Largest saving first'),
    problems: array(problemSchema),
    containers: array(containerSchema),
    shared: array(entrySchema),
    tests: array(entrySchema),
});

;// CONCATENATED MODULE: ./build/js/formats/profile-file.js
// Reads a profile: ours, a legacy file, or one that another tool wrote with our keys. A bad record costs only itself.











const MISTAKES_NAMED = 3;
// The list that a record is in says what it is, whatever its `type`. Other tools leave out what the text of a call says.
const LENIENT_FIELDS = {
    operation: optional(string(), ''),
    returncode: optional(KINDS.call.fields.returncode, null),
};
const IMPORTED_ACTIVITY_SCHEMAS = byKind((kind) => {
    const fields = Object.entries(KINDS[kind].fields).map(([key, schema]) => [key, LENIENT_FIELDS[key] ?? schema]);
    return object(Object.fromEntries(fields));
});
// Only its arch is needed of a run that another tool describes.
const importedRunSchema = object({
    ...runSchema.entries,
    id: optional(runSchema.entries.id, ''),
    command: optional(runSchema.entries.command, null),
    exit_code: optional(runSchema.entries.exit_code, null),
    signal: optional(runSchema.entries.signal, null),
    elapsed_s: optional(runSchema.entries.elapsed_s, null),
    recorders: optional(runSchema.entries.recorders, []),
});
const list = optional(array(unknown()), []);
const importedEntrySchema = object({
    ...ENTRY_FIELDS,
    ...MEASURED_FIELDS,
    ...keysByKind('', () => optional(array(unknown()))),
    elapsed_s: fallback(ENTRY_FIELDS.elapsed_s, undefined),
    calls: array(unknown()),
});
const fileSchema = object({
    tests: array(unknown()),
    shared: list,
    containers: list,
    problems: list,
    run: optional(unknown()),
    runs: optional(array(unknown())),
});
const FIRST_ISSUE = { abortEarly: true };
/** Python writes `null` for what it does not know, which for an optional key is the same as leaving it out. */
function parseRecord(schema, item) {
    const result = safeParse(schema, item, FIRST_ISSUE);
    if (result.success || typeof item !== 'object' || item === null)
        return result;
    const key = getDotPath(result.issues[0]);
    if (result.issues[0].input !== null || key === null || !(key in item))
        return result;
    const retried = parseRecord(schema, Object.fromEntries(Object.entries(item).filter(([name]) => name !== key)));
    return retried.success || getDotPath(retried.issues[0]) !== key ? retried : result;
}
/** Validates records one by one and remembers those that it had to leave out. */
class Validator {
    rejected = 0;
    mistakes = [];
    each(schema, items, place) {
        const valid = [];
        for (const [index, item] of items.entries()) {
            const result = parseRecord(schema, item);
            if (result.success)
                valid.push(result.output);
            else if (++this.rejected <= MISTAKES_NAMED) {
                this.mistakes.push({ place: `${place}[${index}]`, mistake: describeMistake(result.issues[0]) });
            }
        }
        return valid;
    }
    problems(path, redactor) {
        if (this.rejected === 0)
            return [];
        const named = this.mistakes.map(({ place, mistake }) => `${quote(redactor.name(place))} ${mistake}`);
        const more = this.rejected > MISTAKES_NAMED ? `; and ${this.rejected - MISTAKES_NAMED} more` : '';
        const what = `${pluralize(this.rejected, 'record')} of ${quote(path)}`;
        return [warning('bad-record', `Left out ${what}: ${named.join('; ')}${more}.`)];
    }
}
/** Names a wrong number, but never quotes text: it could be a secret. */
function describeMistake(issue) {
    const key = getDotPath(issue);
    const { input } = issue;
    if (key === null)
        return 'is not an object';
    if (input === undefined)
        return `has no \`${key}\``;
    if (issue.type === 'min_value')
        return `has a negative \`${key}\` (${issue.received})`;
    if (typeof input === 'number' || (typeof input === 'string' && /^-?(NaN|Infinity)$/.test(input))) {
        return `has an impossible \`${key}\` (${String(input)})`;
    }
    return `has a \`${key}\` that is not ${issue.expected === 'number' ? 'a number' : 'of the right kind'}`;
}
function checkVersion(json) {
    if (!is(object({ format_version: nonNullish(unknown()) }), json))
        return;
    const version = json.format_version;
    if (typeof version !== 'number')
        throw new UnreadableFile('its `format_version` is not a number');
    if (version > FORMAT_VERSION) {
        throw new UnreadableFile(`its format version ${version} is newer than this release reads (${FORMAT_VERSION}); update docker-test-profile`);
    }
}
/** In place, because V8 gives each object that is made by a spread a slow shape of its own. */
function toActivity(record, kind) {
    const activity = Object.assign(record, { kind });
    if (record.caller !== undefined)
        activity.caller = parseLocation(record.caller);
    if (record.origin !== undefined)
        activity.origin = parseLocation(record.origin);
    if (activity.kind === 'call')
        activity.operation ||= inferOperation(activity.argv);
    return activity;
}
function readEntries(items, place, validator) {
    return validator.each(importedEntrySchema, items, place).map((record) => {
        const { name, kind: role = 'test', run_id, scope, file, worker, attempt, outcome, spans } = record;
        const byKey = record;
        const measured = {};
        const activities = KIND_NAMES.flatMap((kind) => {
            const { list } = KINDS[kind];
            const records = byKey[list];
            measured[kind] = records && byKey[`${list}_measured`] ? 'all' : byKey[`${list}_gap`];
            const valid = validator.each(IMPORTED_ACTIVITY_SCHEMAS[kind], records ?? [], `${name} ${list}`);
            return valid.map((one) => toActivity(one, kind));
        });
        // It is rounded as we write it, so that the entry is still known for the same one after that.
        const elapsed_s = spans || record.elapsed_s === undefined ? undefined : roundToMilli(record.elapsed_s);
        const head = { name, role, run_id, scope, file, location: parseLocation(record.location), worker, attempt };
        return Object.assign(head, { outcome, elapsed_s, spans, activities, measured });
    });
}
function profile_file_readProfileText(text, path, known) {
    const json = decode_parseJson(text);
    checkVersion(json);
    const parsed = safeParse(fileSchema, json, { abortEarly: true });
    if (!parsed.success) {
        const key = getDotPath(parsed.issues[0]) ?? 'tests';
        throw new UnreadableFile(`it is JSON, but not a profile: it has no \`${key}\` list`);
    }
    const file = parsed.output;
    const validator = new Validator();
    const tests = readEntries(file.tests, 'tests', validator);
    if (tests.length === 0 && file.tests.length > 0) {
        throw new UnreadableFile('it is JSON, but not a profile: none of its `tests` has a `name` and `calls`');
    }
    const runs = file.runs ?? (file.run === undefined || file.run === null ? [] : [file.run]);
    const profile = {
        runs: validator.each(importedRunSchema, runs, 'runs'),
        tests,
        shared: readEntries(file.shared, 'shared', validator),
        containers: validator
            .each(containerSchema, file.containers, 'containers')
            .map((container) => ({ ...container, location: parseLocation(container.location) })),
        problems: validator.each(problemSchema, file.problems, 'problems'),
    };
    const learned = learnSecrets(profile, known);
    profile.problems.push(...validator.problems(path, learned));
    for (const entry of listEntries(maskProfile(profile, known, learned)))
        inferFacts(entry);
    return profile;
}

;// CONCATENATED MODULE: ./build/js/formats/index.js



/** A file that none of these recognises is taken for a profile, whose reader says what is wrong with it. */
const IMPORTERS = [goTestImporter];
function importFile(bytes, fileName, redactor) {
    const text = decode_decodeText(bytes);
    return (IMPORTERS.find((importer) => importer.detect(text))?.read(text, fileName, redactor) ??
        profile_file_readProfileText(text, fileName, redactor));
}
/** Reads what must be a profile, such as the one in an artifact of ours. */
function readProfile(bytes, fileName, redactor) {
    return readProfileText(decodeText(bytes), fileName, redactor);
}

;// CONCATENATED MODULE: ./build/js/model/merge.js
// Merging is a union of facts: order, grouping and repeats of the inputs change nothing.




function merge(profiles) {
    return {
        runs: mergeRuns(profiles.flatMap((profile) => profile.runs)),
        tests: preferRecorded(mergeEntries(profiles.flatMap((profile) => profile.tests))),
        shared: mergeEntries(profiles.flatMap((profile) => profile.shared)),
        containers: distinct(profiles.flatMap((profile) => profile.containers), (container) => `${container.run_id} ${container.id}`).sort((a, b) => a.created_s - b.created_s),
        problems: distinct(profiles.flatMap((profile) => profile.problems), (problem) => `${problem.level === 'warning' ? 0 : 1} ${problem.code} ${problem.message}`),
    };
}
/** One item for each key, sorted by key. Between unequal items the content decides, never the order. */
function distinct(items, keyOf, rank = () => 0) {
    return [...groupBy(items, keyOf)]
        .sort(([a], [b]) => compareText(a, b))
        .map(([, equal]) => equal.reduce((best, item) => (rank(item) - rank(best) || compareText(JSON.stringify(item), JSON.stringify(best))) > 0 ? item : best));
}
function mergeRuns(runs) {
    const recorded = runs.filter((run) => run.id !== '');
    return distinct(recorded.length > 0 ? recorded : runs, (run) => `${run.started_at ?? ''} ${run.id}`);
}
function mergeEntries(entries) {
    const measuredKinds = (entry) => KIND_NAMES.filter((kind) => entry.measured[kind] === 'all').length;
    return [...groupBy(entries, (entry) => entry.name)]
        .sort(([a], [b]) => compareText(a, b))
        .flatMap(([, named]) => (named.length === 1 ? named : distinct(named, attemptKey, measuredKinds)));
}
function activityKey(activity) {
    const kind = kindOf(activity);
    const what = kind.detail?.(activity) ?? formatLocation(activity.caller);
    return [activity.kind, activity.duration_s, kind.failure?.(activity), what].join(' ');
}
/** A recorded attempt has an identity. An imported one has only its content. */
function attemptKey(entry) {
    if (entry.run_id === undefined) {
        return JSON.stringify([entry.activities.map(activityKey).sort(), [entry.attempt, entry.elapsed_s, entry.spans]]);
    }
    const attempt = String(entry.attempt ?? 0).padStart(6, '0');
    // Masking or cutting can give two tests one name, but not one start.
    const place = [entry.role, formatLocation(entry.location), findStart(entry)];
    return JSON.stringify([entry.run_id, attempt, entry.worker, ...place]);
}
/** An imported start time is not on our run's clock. */
function withoutStart(activity) {
    return activity.start_s === undefined ? activity : { ...activity, start_s: undefined };
}
/**
 * Whether the imported attempts of a test have a kind of activity that ours lack. One watched attempt of ours is
 * enough, since it may be an earlier merge, which holds their records already.
 */
function isLacking(kind, recorded, imported) {
    // The sleeps that we have without measuring are `sleep` commands, which no other tool sees. Calls would count twice.
    const isWatched = (ours) => ours.measured[kind] !== undefined || (kind !== 'sleep' && listActivities(ours, kind).length > 0);
    return !recorded.some(isWatched) && imported.some((theirs) => theirs.measured[kind] === 'all');
}
/** Where another tool and our recorders both saw a test, ours win, kind by kind. */
function preferRecorded(tests) {
    return [...groupBy(tests, (test) => test.name).values()].flatMap((attempts) => {
        const recorded = attempts.filter((attempt) => attempt.run_id !== undefined);
        const imported = attempts.filter((attempt) => attempt.run_id === undefined);
        if (recorded.length === 0 || imported.length === 0)
            return attempts;
        const lacking = KIND_NAMES.filter((kind) => isLacking(kind, recorded, imported));
        const lent = lacking.flatMap((kind) => imported.flatMap((theirs) => listActivities(theirs, kind)));
        return recorded.map((ours) => {
            // Imported attempts have no order, so they cannot be paired with ours: the last of ours takes them all.
            const activities = ours.activities.concat(ours === recorded.at(-1) ? lent.map(withoutStart) : []);
            return {
                ...ours,
                activities: KIND_NAMES.flatMap((kind) => listActivities({ activities }, kind)),
                measured: { ...ours.measured, ...Object.fromEntries(lacking.map((kind) => [kind, 'all'])) },
            };
        });
    });
}

;// CONCATENATED MODULE: ./build/js/model/test-results.js
// What a test runner's own result file says: names, outcomes and times, but no calls.



/** Hands out the lowest worker number that is free, so one process after another shares a lane. */
class WorkerNames {
    busyUntil = [];
    take({ start, end }) {
        const free = this.busyUntil.findIndex((until) => until <= start);
        const lane = free < 0 ? this.busyUntil.length : free;
        this.busyUntil[lane] = end;
        return `worker ${lane + 1}`;
    }
}
/** Those that ran a test, by their start. */
function orderProcesses(processes) {
    return processes.filter(({ tests }) => tests.length > 0).sort((a, b) => a.start - b.start);
}
/** The profile of results that no run of ours goes with. Its clock starts with the first process. */
function resultsToProfile(processes) {
    const [first, last] = [-maxBy(processes, ({ start }) => -start), maxBy(processes, ({ end }) => end)];
    const offset = (time) => roundToMicro((Math.min(time, last) - first) / 1000);
    const workers = new WorkerNames();
    const attempts = new Map();
    const tests = orderProcesses(processes).flatMap((process) => {
        const worker = workers.take(process);
        return process.tests.map(({ name, outcome, spans: own }) => {
            const attempt = (attempts.get(name) ?? 0) + 1;
            attempts.set(name, attempt);
            const spans = own.map(({ start, end }) => ({
                start_s: offset(start),
                duration_s: roundToMicro(offset(end) - offset(start)),
            }));
            return { name, role: 'test', worker, attempt, outcome, spans, activities: [], measured: {} };
        });
    });
    return { ...emptyProfile(), tests };
}

;// CONCATENATED MODULE: ./build/js/app/read-files.js
// Reads what it can, and names what it cannot.










const CAUSES = new Map([
    ['ENOENT', 'there is no such file'],
    ['EACCES', 'permission to read it is denied'],
]);
function readBytes(path) {
    const stat = (0,external_node_fs_namespaceObject.statSync)(path);
    if (!stat.isFile())
        throw new UnreadableFile('it is not a regular file');
    if (stat.size > LIMITS.fileBytes) {
        throw new UnreadableFile(`its ${formatMebibytes(stat.size)} are more than the limit of ${formatMebibytes(LIMITS.fileBytes)}`);
    }
    return (0,external_node_fs_namespaceObject.readFileSync)(path);
}
function describeCause(error) {
    return CAUSES.get(error?.code ?? '') ?? errorMessage(error);
}
function readFiles(paths, directory, redactor, progress) {
    const result = { profiles: [], results: [], problems: [], found: paths.length, read: 0 };
    const allowed = paths.slice(0, LIMITS.files);
    for (const [index, path] of allowed.entries()) {
        progress?.(index, allowed.length);
        const nearby = (0,external_node_path_namespaceObject.relative)(directory, path);
        const name = redactor.name(nearby.startsWith('..') ? path : nearby);
        try {
            const content = importFile(readBytes(path), name, redactor);
            if ('processes' in content)
                result.results = result.results.concat(content.processes);
            else
                result.profiles.push({ name, profile: content });
            result.read++;
        }
        catch (error) {
            result.problems.push(warning('skipped-file', `Skipped ${quote(name)}: ${redactor.text(describeCause(error))}.`));
        }
    }
    progress?.(allowed.length, allowed.length);
    if (paths.length > allowed.length) {
        const excess = pluralize(paths.length - allowed.length, 'file');
        result.problems.push(warning('file-limit', `Skipped ${excess} past the limit of ${formatNumber(LIMITS.files)}. Narrow \`path\`.`));
    }
    if (result.read < result.found) {
        result.problems.push(warning(PARTIAL, `The merge read ${result.read} of ${pluralize(result.found, 'file')}.`));
    }
    return result;
}
/** All that was read as one profile, for when no run of ours goes with it. */
function mergeFiles({ profiles, results }, redactor) {
    return merge([...profiles.map(({ profile }) => profile), maskProfile(resultsToProfile(results), redactor)]);
}
/** Each of our own files is one run. Other files are parts of one, and count only where there is none of ours. */
function splitIntoRuns(files, nameOfParts, redactor) {
    const whole = files.profiles.filter(({ profile }) => profile.runs.length > 0);
    return whole.length > 0 || files.read === 0 ? whole : [{ name: nameOfParts, profile: mergeFiles(files, redactor) }];
}

;// CONCATENATED MODULE: ./build/js/app/baselines.js
// Baselines, wherever they come from, and the verdict against them.






/** Against an empty run, or a part of one, everything would look new or slower. */
function canBeBaseline(profile) {
    return hasWork(profile) && !profile.runs.some((run) => run.interrupted);
}
async function localBaselines(patterns, options, host) {
    const [directory, redactor] = [options['working-directory'], redactorFor(options, host)];
    const files = readFiles(await host.findFiles({ patterns, directory }), directory, redactor);
    const startOf = ({ runs }) => Date.parse(runs[0]?.started_at ?? '') || 0;
    const runs = splitIntoRuns(files, '', redactor)
        .map(({ profile }) => profile)
        .filter(canBeBaseline);
    if (runs.length > 0)
        return { against: 'the baseline', profiles: runs.sort((a, b) => startOf(b) - startOf(a)) };
    if (files.read > 0)
        return { missing: 'No baseline. Its profile is empty, or of a run that was cut short.' };
    const cause = files.problems[0]?.message ??
        `No profile matches ${formatList(patterns.map((pattern) => quote(redactor.text(pattern))), 'or')}.`;
    return { missing: `No baseline. ${cause}` };
}
/** Keeps the baselines of one arch. With `orAny`, those of another do where there are none. */
function forArch(baselines, arch, orAny) {
    if ('missing' in baselines)
        return baselines;
    const same = baselines.profiles.filter(({ runs }) => arch === undefined || (runs[0]?.arch ?? arch) === arch);
    if (same.length > 0)
        return { ...baselines, profiles: same };
    return orAny ? baselines : { missing: `No baseline is for ${quote(arch ?? '')}.` };
}
/** The baselines that the `baseline` option names by path. */
async function baselinesAt(options, host) {
    if (!Array.isArray(options.baseline))
        return undefined;
    const found = await localBaselines(options.baseline, options, host);
    return forArch(found, labelFor(options, host).arch, true);
}
function withVerdict(profile, baselines) {
    if (!baselines)
        return profile;
    const problems = profile.problems.filter(({ code }) => code !== NO_BASELINE);
    if ('missing' in baselines) {
        // A verdict that came with a merged file is against other baselines than were asked for.
        const runs = profile.runs.map(({ baseline: _earlier, ...run }) => run);
        return { ...profile, runs, problems: [...problems, note(NO_BASELINE, baselines.missing)] };
    }
    const baseline = compareWith(profile, baselines.profiles, baselines.against);
    return { ...profile, problems, runs: profile.runs.map((run) => ({ ...run, baseline })) };
}

;// CONCATENATED MODULE: external "node:url"
const external_node_url_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:url");
;// CONCATENATED MODULE: ./build/js/app/bundle.js




/** `dist/`: this code runs from a bundle one folder below it. ncc would rewrite a `new URL(..., import.meta.url)`. */
function bundleDirectory() {
    const parent = (0,external_node_path_namespaceObject.dirname)((0,external_node_path_namespaceObject.dirname)((0,external_node_url_namespaceObject.fileURLToPath)(import.meta.url)));
    // Run from the source, as with tsx, it uses the last bundle's probes and page.
    return (0,external_node_path_namespaceObject.basename)(parent) === 'src' ? (0,external_node_path_namespaceObject.join)(parent, '../dist') : parent;
}
function readBundled(name) {
    return (0,external_node_fs_namespaceObject.readFileSync)((0,external_node_path_namespaceObject.join)(bundleDirectory(), name), 'utf8');
}
function version() {
    return parse(object({ version: string() }), JSON.parse(readBundled('package.json'))).version;
}

;// CONCATENATED MODULE: ./build/js/formats/claim-calls.js
// A call with a scrubbed environment names no test, but a legacy file may know whose it was.




function commandKey({ argv }) {
    const [program = '', ...words] = argv.split(' ', LEGACY_WORDS);
    return [programName(program), ...words].join(' ');
}
/** `calls` is sorted by duration. A suite that polls has very many equal commands. */
function takeClosest(calls, duration) {
    const durationAt = (index) => calls[index]?.duration_s ?? Infinity;
    let low = 0;
    for (let high = calls.length - 1; low < high;) {
        const middle = (low + high) >>> 1;
        if (duration - durationAt(middle) > durationAt(middle + 1) - duration)
            low = middle + 1;
        else
            high = middle;
    }
    return calls.splice(low, 1);
}
function listCalls(entries) {
    return entries.flatMap((entry) => listActivities(entry, 'call'));
}
function makeTest(name, { run_id }) {
    return { name, run_id, role: 'test', attempt: 1, measured: { call: 'all' }, activities: [] };
}
/**
 * Moves calls that we recorded outside any test to the imported test that has the same command, so that they
 * count once. Only where no hook ran: a hook would have known the owner.
 */
function claimCalls(recorded, imported) {
    const outside = recorded.shared.find((entry) => entry.role === 'outside');
    if (!outside || recorded.tests.some((test) => test.spans))
        return recorded;
    const ours = groupBy(recorded.tests, (test) => test.name);
    const unowned = groupBy(listCalls([outside]).sort((a, b) => a.duration_s - b.duration_s), commandKey);
    // An entry with a run of its own is from another run, and its calls are other calls.
    const legacy = imported.filter((test) => test.run_id === undefined);
    for (const [name, theirs] of groupBy(legacy, (test) => test.name)) {
        const [first, ...later] = ours.get(name) ?? [makeTest(name, outside)];
        const alreadyOurs = groupBy(listCalls([first, ...later]), commandKey);
        const claimed = listCalls(theirs)
            .filter((call) => !alreadyOurs.get(commandKey(call))?.pop())
            .flatMap((call) => takeClosest(unowned.get(commandKey(call)) ?? [], call.duration_s));
        if (claimed.length === 0)
            continue;
        const activities = [...first.activities, ...claimed].sort((a, b) => (a.start_s ?? 0) - (b.start_s ?? 0));
        ours.set(name, [{ ...first, activities }, ...later]);
    }
    const left = new Set([...unowned.values()].flat());
    const rest = { ...outside, activities: outside.activities.filter((one) => one.kind !== 'call' || left.has(one)) };
    const shared = recorded.shared.flatMap((entry) => {
        if (entry !== outside)
            return [entry];
        return rest.activities.length > 0 ? [rest] : [];
    });
    return { ...recorded, tests: [...ours.values()].flat(), shared };
}

;// CONCATENATED MODULE: ./build/js/journal/bypass.js
// What a container that no recorded call explains says about the calls of a run.

/**
 * Either a client passed the recorders by, or another job shares the engine. So the calls that were recorded stay,
 * and those who may have made such a container no longer claim to have all of theirs. `times` are its creations.
 */
function markBypassed(times, entries, owners) {
    if (times.length === 0)
        return;
    // With no call at all, nothing shows that the recorders can see this suite's client.
    const sawNoCall = entries.every((entry) => listActivities(entry, 'call').length === 0);
    const running = new Set(times.flatMap((time) => owners.runningAt(time).map(({ entry }) => entry)));
    for (const entry of entries) {
        const mayHaveRun = running.has(entry) || (entry.role === 'test' && !entry.spans);
        if (sawNoCall || mayHaveRun)
            entry.measured.call = 'bypassed';
    }
}

;// CONCATENATED MODULE: ./build/js/journal/entries.js
// The tests and shared entries of one run, made when first asked for.



/** Gives an activity to its owner, and says of each other test that could be the owner that its own are not all known. */
function addActivity({ entry, among = [] }, activity) {
    entry.activities.push(activity);
    for (const { entry: other } of among)
        other.measured[activity.kind] &&= 'concurrent';
}
class Entries {
    runId;
    callsMeasured;
    byKey = new Map();
    constructor(runId, callsMeasured) {
        this.runId = runId;
        this.callsMeasured = callsMeasured;
    }
    find(key) {
        return this.byKey.get(key);
    }
    /** `kinds` are those that are measured for it, if the run has the recorders for them. */
    get(key, head, kinds = ['call', 'sleep']) {
        let entry = this.byKey.get(key);
        if (!entry) {
            const measured = byKind((kind) => kinds.includes(kind) && (kind !== 'call' || this.callsMeasured) ? 'all' : undefined);
            entry = { ...head, run_id: this.runId, measured, activities: [] };
            this.byKey.set(key, entry);
        }
        return entry;
    }
    /** Attempts are numbered in the order in which they started. */
    tests() {
        const startOf = (test) => findStart(test) ?? 0;
        const tests = [...this.byKey.values()]
            .filter((entry) => entry.role === 'test')
            .sort((a, b) => startOf(a) - startOf(b));
        for (const attempts of groupBy(tests, (test) => test.name).values()) {
            for (const [index, test] of attempts.entries())
                test.attempt = index + 1;
        }
        return tests;
    }
    shared() {
        return [...this.byKey.values()].filter((entry) => entry.role !== 'test' && (entry.spans ?? entry.activities[0]) !== undefined);
    }
}

;// CONCATENATED MODULE: ./build/js/journal/calls.js
// Turns observed calls into the calls of their owners.




/** The watcher and the hooks note the same instant a little apart. */
const CLOCK_SLACK_S = 0.05;
function outlives(item, { entry, until }) {
    return entry.outcome !== 'unfinished' && until !== undefined && item.end > until + CLOCK_SLACK_S;
}
/** When its owner died, a call or sleep has its time so far. */
function placeInOwner(item, owner, journal) {
    const { ending } = item;
    const lastSpan = owner.entry.outcome === 'unfinished' ? owner.entry.spans?.at(-1) : undefined;
    const death = lastSpan ? journal.window.start + toInterval(lastSpan).end : Infinity;
    const wasCutOff = item.end > death || ((ending?.code ?? 0) !== 0 && item.end > death - CLOCK_SLACK_S);
    const unfinished = !ending || ending.interrupted === true || wasCutOff || journal.wasInterrupted(item);
    return {
        ...journal.timing({ start: item.start, end: Math.min(item.end, Math.max(death, item.start)) }),
        phase: owner.phase,
        fixture: owner.fixture,
        unfinished: unfinished || undefined,
    };
}
function locateSite({ caller, origin }, journal) {
    return { caller: journal.locate(caller), origin: origin === caller ? undefined : journal.locate(origin) };
}
function isStream(observed, siblings, journal) {
    const { facts, owner } = observed;
    if (facts.follows)
        return true;
    if (!(facts.open_ended ?? does(facts.operation, 'lasts')) || facts.detached)
        return false;
    if (outlives(observed, owner))
        return true;
    // It was still going when the suite ended of its own accord, so the suite was not waiting for it.
    const suiteDied = journal.interrupt !== undefined || journal.all('finish')[0]?.signal !== null;
    if (observed.leftRunning && !suiteDied && owner.entry.outcome !== 'unfinished')
        return true;
    // A client that waits makes no other request meanwhile, but for starting what it waits for.
    return (does(facts.operation, 'waits') &&
        siblings
            .overlapping(observed)
            .some((other) => other.start > observed.start && !['start', 'attach'].includes(other.facts.operation)));
}
function addCalls(observedCalls, journal, redactor) {
    // Numbered in order of first use, which says nothing about the values.
    const optionIds = new Map();
    for (const { facts } of observedCalls) {
        if (facts.options !== undefined && !optionIds.has(facts.options))
            optionIds.set(facts.options, optionIds.size + 1);
    }
    return [...groupBy(observedCalls, ({ owner }) => owner.entry)].flatMap(([entry, own]) => {
        const siblings = new IntervalIndex(own.filter(({ facts }) => !facts.follows));
        return own.map((observed) => {
            const { facts, ending, owner } = observed;
            const options_id = optionIds.get(facts.options ?? '');
            const call = {
                kind: 'call',
                argv: redactor.command(observed.command),
                operation: facts.operation,
                returncode: ending?.code ?? null,
                ...placeInOwner(observed, owner, journal),
                ...locateSite(observed.site, journal),
                status: ending?.status,
                stream: isStream(observed, siblings, journal) || undefined,
                image: facts.image,
                targets: ending?.container === undefined ? facts.targets : [...(facts.targets ?? []), ending.container],
                options_id,
                options: options_id === undefined ? undefined : `${journal.suite.id} ${options_id}`,
                grace_s: facts.grace_s,
                detached: facts.detached,
            };
            addActivity(owner, call);
            return { start: observed.start, end: observed.end, call, entry, made: ending?.container };
        });
    });
}

;// CONCATENATED MODULE: ./build/js/journal/containers.js
// The life of each container that a recorded call made. A shared engine also shows other people's.




/** An event can arrive after the call that caused it has returned. */
const EVENT_LAG_S = 0.25;
/** A longer delay than this is taken for a step of one of the two clocks. */
const LONGEST_DELAY_S = 10;
const SIGKILL = '9';
/** The CLI's exit code when the engine, or the CLI itself, refuses a `run`. */
const REFUSED = 125;
function makesSeveral(operation) {
    return isCompose(operation) && does(operation, 'creates');
}
function isAbout({ targets = [] }, { id, name }) {
    return targets.some((target) => target === name || id.startsWith(target));
}
class CreatorIndex {
    index;
    byMadeId;
    byTarget;
    spent = new Set();
    constructor(calls) {
        this.index = new IntervalIndex(calls.map((owned) => ({ ...owned, end: owned.end + EVENT_LAG_S })));
        this.byMadeId = groupBy(calls, ({ made }) => made);
        const uses = calls.flatMap((user) => (user.call.targets ?? []).map((target) => ({ target, user })));
        this.byTarget = groupBy(uses, ({ target }) => target);
    }
    /** The calls that could have made it, narrowed to one where the evidence allows. */
    findCreators(created) {
        const exact = this.byMadeId.get(created.id);
        if (exact)
            return exact;
        const open = this.index.at(created.t).reverse();
        const composing = created.compose ? open.filter(({ call }) => makesSeveral(call.operation)) : [];
        // Compose's labels can also come from an image that was committed from one of its containers.
        if (composing.length > 0)
            return composing;
        const starts = open.filter((owned) => does(owned.call.operation, 'creates') &&
            !isCompose(owned.call.operation) &&
            owned.made === undefined &&
            !this.spent.has(owned));
        const named = starts.filter(({ call }) => call.targets?.includes(created.name)).slice(-1);
        const unnamed = starts.filter(({ call }) => !call.targets && call.image === created.image);
        const users = new Set(this.byTarget.get(created.id)?.map(({ user }) => user.entry));
        const used = unnamed.filter(({ entry }) => users.has(entry));
        const accepted = unnamed.filter(({ call }) => call.returncode !== REFUSED);
        const candidates = [named, used, accepted, unnamed].find((found) => found.length > 0) ?? [];
        const [first] = candidates;
        if (!first || candidates.some(({ entry }) => entry !== first.entry))
            return candidates;
        this.spent.add(first);
        return [first];
    }
    /** buildx may start a builder, and the classic builder runs each step in a container of an unnamed image. */
    isOfBuilder({ t, name, image }) {
        return this.index
            .at(t)
            .some(({ call: { operation } }) => does(operation, 'builds') ||
            name.startsWith('buildx_buildkit_') ||
            (makesSeveral(operation) && image.startsWith('sha256:')));
    }
    /** `docker kill --signal HUP` looks like the start of a stop, but nobody waits for the container to end. */
    onlySignals(event) {
        const calls = this.index.at(event.t).filter(({ call }) => isCompose(call.operation) || isAbout(call, event));
        const isAny = (effect) => calls.some(({ call }) => does(call.operation, effect));
        return isAny('kills') && !isAny('stops');
    }
}
/** A stop is a signal, then death. One that timed out has a SIGKILL between them; `rm -f` has only that. */
function findStops(events, journal) {
    const stops = [];
    let signals = [];
    for (const event of events) {
        if (event.action === 'kill')
            signals.push(event);
        if (event.action !== 'die')
            continue;
        const polite = signals.findLast(({ signal }) => signal !== SIGKILL);
        const last = signals.at(-1);
        if (polite && last) {
            const killed = last.signal === SIGKILL;
            const grace_s = killed ? roundToMicro(last.t - polite.t) : undefined;
            stops.push({ ...journal.timing({ start: polite.t, end: event.t }), killed, grace_s });
        }
        signals = [];
    }
    return stops;
}
function describeLife(created, events, isUnreaped, journal) {
    const first = (action) => events.find((event) => event.action === action);
    const [started, healthy, exited, removed] = ['start', 'healthy', 'die', 'destroy'].map(first);
    const stops = findStops(events, journal);
    const left_behind = !removed && (!created.stays || isUnreaped);
    return {
        created_s: journal.offset(created.t),
        started_s: started && journal.offset(started.t),
        lifetime_s: journal.timing({ start: created.t, end: removed?.t ?? Infinity }).duration_s,
        running_s: started && exited && roundToMicro(Math.max(0, exited.t - started.t)),
        time_to_healthy_s: started && healthy && roundToMicro(Math.max(0, healthy.t - started.t)),
        stops,
        killed: stops.some((stop) => stop.killed),
        left_behind,
        left_running: left_behind && events.findLast(({ action }) => action === 'start' || action === 'die')?.action === 'start',
    };
}
/**
 * Events are stamped on arrival, which on a busy machine is late by varying amounts. The one with the least lag shows
 * how the engine's clock stands to ours, and so how late each of the others was.
 */
function orderEvents(journal) {
    const events = journal.all('container');
    const leastLag = -maxBy(events, ({ lag = Infinity }) => -lag);
    return events
        .map((event) => {
        const delay = event.lag === undefined ? Infinity : event.lag - leastLag;
        return delay < LONGEST_DELAY_S ? { ...event, t: event.t - delay } : event;
    })
        .sort((a, b) => a.t - b.t);
}
function findContainers(journal, calls) {
    const creators = new CreatorIndex(calls);
    const facts = groupBy(journal.all('container-facts'), ({ id }) => id);
    const containers = [];
    const made = [];
    const unexplainedAt = [];
    for (const [id, events] of groupBy(orderEvents(journal), (event) => event.id)) {
        const created = events.find(({ action }) => action === 'create');
        if (!created)
            continue;
        const candidates = creators.findCreators(created);
        if (candidates.length === 0) {
            if (!creators.isOfBuilder(created))
                unexplainedAt.push(created.t);
            continue;
        }
        const call = only(candidates)?.call;
        if (call)
            made.push({ call, names: [created.name, id] });
        const life = events.filter((event) => event.action !== 'kill' || !creators.onlySignals(event));
        const fact = (key) => facts.get(id)?.find((line) => line[key])?.[key];
        containers.push({
            id,
            run_id: journal.suite.id,
            name: created.name,
            image: created.image,
            owner: only(unique(candidates.map(({ entry }) => entry)))?.name ?? OUTSIDE_ANY_TEST,
            fixture: call?.fixture,
            location: call?.origin ?? call?.caller,
            architecture: fact('architecture'),
            health_probes: fact('health_probes'),
            health_start_period: fact('health_start_period'),
            ...describeLife(created, life, fact('unreaped') === true, journal),
        });
    }
    for (const [call, own] of groupBy(made, (container) => container.call)) {
        call.targets = unique([...(call.targets ?? []), ...own.flatMap(({ names }) => names)]);
    }
    return { containers, unexplainedAt };
}

;// CONCATENATED MODULE: ./build/js/runners/index.js
function readPytestTest(value, { PYTEST_XDIST_WORKER: worker }) {
    const [, name = value, phase] = /^(.*) \((setup|call|teardown)\)$/s.exec(value) ?? [];
    return { name, phase: phase, worker };
}
/** bats encodes a description as a function name: `test_a-2d_b` is "a- b". */
function readBatsTest(value, { BATS_TEST_DESCRIPTION, BATS_TEST_FILENAME: file }) {
    const encoded = value.replace(/^test_/, '').replaceAll('_', ' ');
    try {
        return { name: BATS_TEST_DESCRIPTION ?? decodeURIComponent(encoded.replaceAll('-', '%')), file };
    }
    catch {
        return { name: value, file };
    }
}
const IN_NODE = {
    hook: 'node',
    measures: ['call'],
    namesWithoutFile: true,
    files: /\.[cm]?[jt]sx?$/,
    howToShare: 'in `beforeAll` (`before` in node:test)',
};
/** Where the variables of several name a test, the first counts. */
const RUNNERS = [
    {
        name: 'pytest',
        hook: 'pytest',
        measures: ['call'],
        variables: ['PYTEST_CURRENT_TEST', 'PYTEST_XDIST_WORKER'],
        testVariable: { name: 'PYTEST_CURRENT_TEST', read: readPytestTest },
        ownPackages: ['_pytest', 'pluggy', 'xdist', 'execnet'],
        tearsDownLate: true,
        workerName: /^gw\d+$/,
        files: /\.py$/,
        howToShare: 'in a module- or session-scoped fixture (`docker-test-profile harness` prints one)',
    },
    {
        name: 'bats',
        measures: ['call', 'sleep'],
        variables: ['BATS_TEST_NAME', 'BATS_TEST_DESCRIPTION', 'BATS_TEST_FILENAME'],
        testVariable: { name: 'BATS_TEST_NAME', read: readBatsTest },
        fileVariable: { name: 'BATS_TEST_FILENAME', fixture: 'setup_file and teardown_file' },
        ownPackages: [],
        namesWithoutFile: true,
        files: /\.bats$/,
        howToShare: 'in `setup_file`',
    },
    { ...IN_NODE, name: 'vitest', variables: ['VITEST'], ownPackages: ['@?vitest', 'vite', 'vite-node', 'tinypool'] },
    { ...IN_NODE, name: 'jest', variables: ['JEST_WORKER_ID'], ownPackages: ['@?jest[\\w-]*'] },
    { ...IN_NODE, name: 'node:test', variables: ['NODE_TEST_CONTEXT'], ownPackages: [] },
    { name: 'go', measures: ['call'], variables: [], ownPackages: [] },
    {
        name: 'script',
        measures: ['call'],
        variables: ['DOCKER_TEST_NAME'],
        testVariable: { name: 'DOCKER_TEST_NAME', read: (name) => ({ name }) },
        ownPackages: [],
    },
];
function findRunner(name) {
    return RUNNERS.find((runner) => runner.name === name);
}
function listRunnersWith(hook) {
    return RUNNERS.filter((runner) => runner.hook === hook);
}
function findNamedTest(variables) {
    for (const runner of RUNNERS) {
        const value = variables[runner.testVariable?.name ?? ''];
        if (value && runner.testVariable)
            return { ...runner.testVariable.read(value, variables), runner };
    }
    return undefined;
}
/** The test file that a command's environment names, also while no test of it is running. */
function findRunningFile(variables) {
    const [found] = RUNNERS.flatMap(({ fileVariable: { name = '', fixture = '' } = {} }) => variables[name] ? { file: variables[name], fixture } : []);
    return found;
}
function qualifyName(name, file, runner) {
    return runner?.namesWithoutFile && file ? `${file}::${name}` : name;
}

;// CONCATENATED MODULE: ./build/js/journal/gaps.js
// What the journal shows to be missing from it, and the remedy.



/** Whether a command ran under one of the runners that this hook follows. */
function ranUnder(journal, hook) {
    const variables = listRunnersWith(hook).flatMap((runner) => runner.variables);
    return journal.all('exec').some(({ env }) => variables.some((name) => name in env));
}
function hasProblem(journal, code) {
    return journal.all('problem').some(({ problem }) => problem.code === code);
}
/** Names the usual cause: the hook's variable was not inherited, and the program was started past its shim. */
function adviseOn(program, variable, extension) {
    return (`That happens when a script replaces or reads \`${variable}\`, and then starts ${program} by its path ` +
        `or from a folder that it puts first on \`PATH\`. Only add to the variable, as in \`${extension}\`, or put that ` +
        'folder on `PATH` before this step.');
}
function pytestGap(journal, tests) {
    const unmeasured = tests.some((test) => !test.spans && !test.measured.sleep);
    if (!journal.suite.recorders.includes('pytest') || !unmeasured || hasProblem(journal, 'pytest-off'))
        return false;
    const remedy = adviseOn('Python', 'PYTHONPATH', 'PYTHONPATH=src:$PYTHONPATH');
    return (ranUnder(journal, 'pytest') &&
        warning('pytest-not-loaded', `The pytest recorder did not load, so sleeps and fixtures were not measured. ${remedy}`));
}
function nodeGap(journal) {
    const hooked = new Set(journal.all('open').map(({ proc }) => proc));
    return (journal.suite.recorders.includes('node') &&
        ranUnder(journal, 'node') &&
        !journal.all('process').some(({ recorder, proc }) => recorder === 'node' && hooked.has(proc)) &&
        warning('node-not-loaded', 'The Node preload did not load, so tests and sleeps were not measured. ' +
            adviseOn('Node', 'NODE_OPTIONS', 'NODE_OPTIONS="$NODE_OPTIONS --flag"')));
}
function unexplainedGap(journal, count) {
    const hasDockerHost = journal.all('variable').some(({ name }) => name === 'DOCKER_HOST');
    const remedy = hasDockerHost || hasProblem(journal, 'api-off')
        ? "They may be another user's, or come from `sudo` or from a client that went straight to the engine."
        : "They may be another user's. If they come from an SDK, or from a docker that is called by its path, set `record: all`.";
    const seen = `The engine made ${pluralize(count, 'container')} that no recorded call explains.`;
    return count > 0 && note('unexplained-containers', `${seen} ${remedy}`);
}
function findGaps(journal, tests, unexplainedContainers) {
    // Lost lines look like each of these gaps, whose remedies would then mislead.
    if (hasProblem(journal, 'journal-unwritable'))
        return [];
    return [pytestGap(journal, tests), nodeGap(journal), unexplainedGap(journal, unexplainedContainers)].filter((problem) => problem !== false);
}

;// CONCATENATED MODULE: ./build/js/journal/schema.js
// The journal: one JSON line for each thing that a recorder saw, written with one append.
// `t` is seconds on the clock that all recorders of a run share. The journal holds unmasked commands.


const schema_text = string();
const schema_number = number();
const maybe = optional;
const timed = { id: schema_text, t: pipe(schema_number, finite()) };
/** A hooked process: its pid, and its thread if that has tests of its own. */
const proc = schema_text;
const site = { caller: maybe(schema_text), origin: maybe(schema_text) };
const pids = array(schema_number);
function line(kind, entries) {
    return object({ k: literal(kind), ...entries });
}
const journalLineSchema = variant('k', [
    // From the process that runs the suite.
    line('suite', {
        ...timed,
        started_at: schema_text,
        command: dist_union([schema_text, array(schema_text)]),
        recorders: array(picklist(RECORDERS)),
    }),
    line('interrupt', { t: schema_number, reason: picklist(['timeout', 'cancel']) }),
    line('finish', { t: schema_number, exit_code: schema_number, signal: nullable(schema_text) }),
    line('problem', { problem: problemSchema }),
    // A variable of ours that the suite had from its start.
    line('variable', { name: schema_text }),
    // From the watcher: a command that went through a shim. `ancestors` starts with its own pid.
    line('exec', {
        ...timed,
        ancestors: pids,
        argv: array(schema_text),
        cwd: schema_text,
        env: record(schema_text, schema_text),
        /** Only shells stand above it, so every sleep near it is a command that the shim sees. */
        under_shells: maybe(dist_boolean()),
        /** How many of the processes above it are shells that wait for it, and so end after it. */
        waiting: maybe(schema_number),
        /** The shell script that ran it. */
        script: maybe(schema_text),
        /** The id of its `test-process` line. */
        test_process: maybe(schema_text),
    }),
    // A process that is one test, as under bats.
    line('test-process', { ...timed, env: record(schema_text, schema_text) }),
    // From the hooks in Python and Node.
    line('process', {
        proc,
        t: schema_number,
        recorder: picklist(RECORDERS),
        /** The test runner, once the process is known to run one. */
        runner: maybe(schema_text),
        ancestors: pids,
        worker: maybe(schema_text),
    }),
    line('open', {
        ...timed,
        proc,
        kind: picklist(['test', 'fixture', 'collection', 'file']),
        name: schema_text,
        phase: maybe(picklist(['setup', 'call', 'teardown'])),
        /** The same for all phases of one attempt. */
        attempt: maybe(schema_text),
        /** The attempt of the test that this one is a subtest of. */
        parent: maybe(schema_text),
        scope: maybe(schema_text),
        file: maybe(schema_text),
        location: maybe(schema_text),
    }),
    line('sleep', {
        ...timed,
        proc,
        ...site,
        requested: maybe(schema_number),
        /** The installed package that `caller` called, and that made the sleep. */
        package: maybe(schema_text),
        daemon_thread: maybe(schema_text),
    }),
    line('spawn', {
        ...timed,
        proc,
        /** Unknown for a blocking spawn, which is written before it starts. */
        pid: maybe(schema_number),
        ...site,
        /** Only if it mentions docker. */
        argv: maybe(array(schema_text)),
        cwd: maybe(schema_text),
    }),
    // From the relay. `options` is a keyed hash whose key is never stored.
    line('request', {
        ...timed,
        argv: array(schema_text),
        operation: schema_text,
        image: maybe(schema_text),
        targets: maybe(array(schema_text)),
        options: maybe(schema_text),
        grace_s: maybe(schema_number),
        detached: maybe(dist_boolean()),
        follows: maybe(dist_boolean()),
        open_ended: maybe(dist_boolean()),
        from_cli: maybe(dist_boolean()),
        /** Passwords from the request's `Env`, which are masked wherever they turn up again. */
        secrets: maybe(array(schema_text)),
        proc: maybe(proc),
        ...site,
    }),
    // Ends any line that has an id. A line with no end was still going when its process died.
    line('end', {
        ...timed,
        code: maybe(schema_number),
        outcome: maybe(picklist(['passed', 'failed', 'skipped'])),
        status: maybe(schema_number),
        /** The container that a request made. */
        container: maybe(schema_text),
        /** It was started in the background and not waited for, or it was called off. */
        unawaited: maybe(dist_boolean()),
        /** Ctrl-C reached the process that was waiting for it. */
        interrupted: maybe(dist_boolean()),
    }),
    // From the engine's event stream.
    line('engine', { arch: schema_text }),
    line('container', {
        ...timed,
        action: schema_text,
        name: schema_text,
        image: schema_text,
        signal: maybe(schema_text),
        /** Our wall clock at `t`, less the engine's own time for the event: the delay, plus any skew between the two. */
        lag: maybe(schema_number),
        compose: maybe(dist_boolean()),
        /** Testcontainers keeps it for reuse, or leaves it to its reaper. */
        stays: maybe(dist_boolean()),
    }),
    line('container-facts', {
        id: schema_text,
        architecture: maybe(schema_text),
        health_probes: maybe(schema_number),
        health_start_period: maybe(dist_boolean()),
        /** It was left to a reaper, and none was running when the suite ended. */
        unreaped: maybe(dist_boolean()),
    }),
]);

;// CONCATENATED MODULE: ./build/js/journal/journal.js
// The lines of a journal, parsed and indexed.








/** The variant would try each kind in turn, for each line. */
const SCHEMA_OF_KIND = new Map(journalLineSchema.options.map((schema) => [schema.entries.k.literal, schema]));
function parseJournal(texts) {
    const lines = [];
    let torn = 0;
    for (const text of texts) {
        if (text === '')
            continue;
        try {
            const line = JSON.parse(text);
            lines.push(parse(SCHEMA_OF_KIND.get(line.k) ?? journalLineSchema, line));
        }
        catch {
            torn++;
        }
    }
    if (torn > 0)
        lines.push({ k: 'problem', problem: tornLines(torn) });
    return lines;
}
function tornLines(count) {
    return warning('journal-torn', `${pluralize(count, 'line')} of the journal could not be read. Was the disk full?`);
}
class Journal {
    root;
    suite;
    window;
    interrupt;
    byKind;
    ends;
    /** Paths under `root` are published relative to it. */
    constructor(lines, root) {
        this.root = root;
        this.byKind = groupBy(lines, (line) => line.k);
        this.ends = groupBy(this.all('end'), (end) => end.id);
        const [suite] = this.all('suite');
        if (!suite)
            throw new Error('the journal does not say when the suite started');
        this.suite = suite;
        const [finish] = this.all('finish');
        const end = finish?.t ?? maxBy(lines, (line) => ('t' in line ? line.t : suite.t));
        // With no `finish`, whatever ran the suite was itself killed.
        this.interrupt = this.all('interrupt')[0] ?? (finish ? undefined : { k: 'interrupt', reason: 'cancel', t: end });
        this.window = { start: suite.t, end: Math.max(end, suite.t) };
    }
    all(kind) {
        return (this.byKind.get(kind) ?? []);
    }
    /** Two recorders may see one end. The earlier time is the true one, and either may know the exit code. */
    findEnd(id) {
        return this.ends.get(id)?.reduce((a, b) => ({ ...a, ...b, t: Math.min(a.t, b.t), code: a.code ?? b.code }));
    }
    /** Whether the suite was told to stop while this was going on. */
    wasInterrupted({ start, end }) {
        return this.interrupt !== undefined && start <= this.interrupt.t && this.interrupt.t <= end;
    }
    /** Puts milliseconds since 1970 on the recorders' clock. */
    fromEpoch({ start, end }) {
        const convert = (time) => this.suite.t + (time - Date.parse(this.suite.started_at)) / 1000;
        return { start: convert(start), end: Math.min(convert(end), this.window.end) };
    }
    /** Seconds since the suite started, within the run. */
    offset(time) {
        return roundToMicro(Math.min(Math.max(time, this.window.start), this.window.end) - this.window.start);
    }
    timing({ start, end }) {
        const start_s = this.offset(start);
        return { start_s, duration_s: roundToMicro(Math.max(0, this.offset(end) - start_s)) };
    }
    /** The user's own script that ran a command. bats runs a copy of the test file, and names the original. */
    findScript({ script, env }) {
        const isOwn = script !== this.path(script) && !/\/bats-exec-\w+$/.test(script ?? '');
        return isOwn ? script : findRunningFile(env)?.file;
    }
    /** Turns a recorder's `path:line` into a location in the repository. */
    locate(place) {
        return parseLocation(this.path(place));
    }
    path(path) {
        const prefix = this.root.replace(/\/?$/, '/');
        // `bats .` names its files `/repository/./a.bats`.
        const plain = path?.replace(/\/(?:\.?\/)+/g, '/');
        return (plain?.startsWith(prefix) ? plain.slice(prefix.length) : path);
    }
}

;// CONCATENATED MODULE: ./build/js/journal/observed-calls.js
// Docker calls as the shim, the hooks and the relay saw them, each call once.




/** An id is `RECORDER:serial`, and the recorder's own end has the id `RECORDER:`. */
function writerId({ id }) {
    return id.replace(/:.*/, ':');
}
/** If the watcher or relay died, what it had open is known only up to its death. */
function measureLife(line, journal) {
    const ending = journal.findEnd(line.id);
    const lastSeen = ending ?? journal.findEnd(writerId(line));
    const end = Math.max(line.t, lastSeen?.t ?? journal.window.end);
    // The time of an end says nothing here: a recorder may stamp it after the suite, which waited for it, has ended.
    return { start: line.t, end, ending, leftRunning: !ending && end >= journal.window.end };
}
/** The life of a command that went through a shim. `spawn` is how a hooked process started it, or its script. */
function measureCommand(exec, spawn, { journal, processes }) {
    const life = measureLife(exec, journal);
    // A watcher that was killed before it could write its last ends does not know what was still running.
    life.leftRunning &&= journal.findEnd(writerId(exec)) !== undefined;
    const waited = spawn && journal.findEnd(spawn.id);
    if (!life.ending || !waited)
        return life;
    // The watcher may wake late, and before Linux 6.15 miss the exit code. The process that waited knows both.
    const depth = processes.findDepth(spawn, exec.ancestors);
    const isSpawned = depth === 0 || findDockerCommand(spawn.argv ?? []) !== undefined;
    if (isSpawned)
        life.ending.code ??= waited.code;
    life.ending.interrupted ??= waited.interrupted;
    // A script that is killed leaves its command running.
    const endedAfterIt = isSpawned || (depth <= (exec.waiting ?? 0) && (waited.code ?? 0) >= 0);
    if (endedAfterIt)
        life.end = Math.max(life.start, Math.min(life.end, waited.t));
    return life;
}
/** `docker-compose` may itself run `docker`. The time is the outer call's. */
function outermost(execs, journal) {
    const byPid = groupBy(execs, (exec) => exec.ancestors[0]);
    return execs.filter((exec) => !exec.ancestors.some((pid) => byPid.get(pid)?.some((outer) => outer.t < exec.t && exec.t <= measureLife(outer, journal).end)));
}
function fromShim(context, seen) {
    const { journal, processes, owners } = context;
    const execs = journal.all('exec').filter((exec) => isDockerProgram(exec.argv[0] ?? ''));
    return outermost(execs, journal).map((exec) => {
        const join = processes.join(exec.ancestors, exec.t);
        const spawn = join?.spawn;
        if (spawn)
            seen.add(spawn);
        const life = measureCommand(exec, spawn, context);
        const owner = owners.ofCommand(exec, join) ?? owners.byTime(life, join?.proc, exec.under_shells === true);
        const site = spawn?.caller === undefined ? { caller: journal.findScript(exec) } : spawn;
        return { ...life, command: exec.argv, facts: describeCommand(exec.argv, exec.cwd), owner, site };
    });
}
function fromHooks({ journal, owners }, seen) {
    return journal.all('spawn').flatMap((spawn) => {
        const command = seen.has(spawn) ? undefined : findDockerCommand(spawn.argv ?? []);
        const life = measureLife(spawn, journal);
        if (!command || life.ending?.unawaited)
            return [];
        const owner = owners.inProcess(spawn.proc, spawn.t) ?? owners.outside(true);
        return [{ ...life, command, facts: describeCommand(command, spawn.cwd), owner, site: spawn }];
    });
}
function fromRelay({ journal, owners }, commands) {
    const recordedCommands = new IntervalIndex(commands);
    return journal
        .all('request')
        .filter((request) => !request.from_cli || recordedCommands.at(request.t).length === 0)
        .map((request) => {
        const { proc, operation, image, targets, options, grace_s, detached, follows, open_ended } = request;
        const life = measureLife(request, journal);
        const owner = (proc === undefined ? undefined : owners.inProcess(proc, request.t)) ??
            owners.byTime(life, proc, proc !== undefined);
        const facts = { operation, image, targets, options, grace_s, detached, follows, open_ended };
        return { ...life, command: request.argv, facts, owner, site: request };
    });
}
function findObservedCalls(context) {
    const seen = new Set();
    const shimmed = fromShim(context, seen);
    const direct = fromHooks(context, seen);
    // The shim keeps a command off the relay, unless the command names it: `docker -H "$DOCKER_HOST"`.
    const namingSocket = shimmed.filter(({ command }) => command.some((word) => word.includes('unix://')));
    return [...shimmed, ...direct, ...fromRelay(context, [...direct, ...namingSocket])]
        .filter(({ start }) => start <= context.journal.window.end)
        .sort((a, b) => a.start - b.start);
}

;// CONCATENATED MODULE: ./build/js/journal/process-spans.js
// What one hooked process was doing at each instant: a test, a fixture or collection.



/** A shorter stretch between two fixtures is the runner's bookkeeping, and joins the span before it. */
const SHORTEST_SPAN_S = 0.001;
class ProcessSpans {
    worker;
    spans;
    journal;
    entries;
    index;
    runner;
    constructor(process, worker, spans, journal, entries) {
        this.worker = worker;
        this.spans = spans;
        this.journal = journal;
        this.entries = entries;
        this.index = new IntervalIndex(spans);
        this.runner = findRunner(process.runner);
    }
    /** More than one when tests run concurrently. */
    runningAt(time) {
        const open = this.index.at(time).filter((span) => span.kind !== 'file');
        const leftOver = this.runner?.tearsDownLate ? open[0] : undefined;
        const innermost = open.find((span) => !isFunctionFixture(span)) ?? leftOver;
        if (!innermost)
            return [];
        if (innermost.kind !== 'test') {
            const fixture = innermost.kind === 'fixture' ? innermost.name : undefined;
            return [{ entry: this.sharedEntry(innermost), phase: innermost.phase, fixture, until: innermost.end }];
        }
        const parents = new Set(open.map(({ parent }) => parent));
        const tests = open.filter((span) => span.kind === 'test' && !parents.has(span.attempt));
        const fixture = open.find(isFunctionFixture);
        return [...groupBy(tests, ({ attempt }) => attempt).values()].map(([span]) => ({
            entry: this.testEntry(span),
            phase: fixture?.phase ?? span.phase,
            fixture: fixture?.name,
            until: span.end,
        }));
    }
    /** Never guesses between two tests: their file takes it. */
    ownerAt(time) {
        const running = this.runningAt(time);
        const [first, second] = running;
        if (first && !second)
            return first;
        const file = this.journal.path(first?.entry.file ?? this.index.at(time).find(({ kind }) => kind === 'file')?.file);
        if (file === undefined)
            return undefined;
        const head = { name: file, role: 'file', file, worker: this.worker };
        return { entry: this.entries.get(JSON.stringify(head), head), among: running };
    }
    /** Gives each entry the stretches in which its own code ran. */
    fillSpans() {
        const edges = unique(this.spans.flatMap(({ start, end }) => [start, end])).sort((a, b) => a - b);
        for (const [index, end] of edges.entries()) {
            const start = edges[index - 1];
            if (start === undefined)
                continue;
            for (const owner of this.runningAt((start + end) / 2))
                this.addSpan(owner, { start, end });
        }
        for (const span of this.spans) {
            const isShared = span.kind === 'collection' || (span.kind === 'fixture' && !isFunctionFixture(span));
            if (isShared && this.wasCutOff(span))
                this.sharedEntry(span).outcome = 'unfinished';
            // A test too short for the clock to see is still a test.
            if (span.kind === 'test')
                this.testEntry(span).spans ??= [this.journal.timing({ ...span, end: span.start })];
        }
    }
    wasCutOff(span) {
        const end = this.journal.findEnd(span.id);
        // Collection also has no end when pytest gives up early, as on a wrong option.
        return this.journal.wasInterrupted(span) || (end ? (end.code ?? 0) < 0 : span.kind !== 'collection');
    }
    addSpan({ entry, phase, fixture }, interval) {
        const timing = this.journal.timing(interval);
        const spans = (entry.spans ??= []);
        const last = spans.at(-1);
        const follows = last && last.phase === phase && timing.start_s - (last.start_s + last.duration_s) < 2e-6;
        const isBookkeeping = fixture === undefined && timing.duration_s < SHORTEST_SPAN_S;
        if (follows && (last.fixture === fixture || isBookkeeping)) {
            last.duration_s = roundToMicro(last.duration_s + timing.duration_s);
        }
        else
            spans.push({ ...timing, phase, fixture });
    }
    testEntry(span) {
        const attempt = span.attempt ?? span.id;
        return (this.entries.find(attempt) ??
            this.entries.get(attempt, { ...this.describeEntry(span), role: 'test', outcome: this.findOutcome(attempt, span) }));
    }
    findOutcome(attempt, first) {
        const end = this.journal.findEnd(attempt);
        return !end || this.journal.wasInterrupted({ start: first.start, end: end.t }) ? 'unfinished' : end.outcome;
    }
    sharedEntry(span) {
        const head = { ...this.describeEntry(span), role: span.kind === 'fixture' ? 'fixture' : 'collection' };
        return this.entries.get(JSON.stringify(head), { ...head, scope: span.scope });
    }
    describeEntry(span) {
        const file = this.journal.path(span.file);
        return {
            name: qualifyName(span.name, file, this.runner),
            file,
            location: this.journal.locate(span.location),
            worker: this.worker,
        };
    }
}
function isFunctionFixture(span) {
    return span.kind === 'fixture' && span.scope === 'function';
}

;// CONCATENATED MODULE: ./build/js/journal/owners.js
// Decides whom each call and sleep belongs to.






/** `go test -json` stamps a test's start when it is printed, and the start of a process is known to a clock tick. */
const START_SLACK_S = 0.02;
class Owners {
    journal;
    processes;
    entries;
    spansByProcess = new Map();
    /** A process that a test started is part of that test, even if it runs tests of its own. */
    nested = new Map();
    testProcesses = new Map();
    /** The last attempt of each test that has spans. */
    timedTests;
    active;
    workers = new WorkerNames();
    constructor(journal, processes, entries, results) {
        this.journal = journal;
        this.processes = processes;
        this.entries = entries;
        const hooked = [...this.buildHookedProcesses(), ...this.buildResults(results)];
        this.active = new IntervalIndex([...hooked, ...this.buildTestProcesses(new IntervalIndex(hooked))]);
        this.timedTests = new Map(entries.tests().map((test) => [test.name, test]));
    }
    /** The test or fixture that a hooked process was running. */
    inProcess(proc, time) {
        return this.nested.get(proc) ?? this.spansByProcess.get(proc)?.ownerAt(time);
    }
    isNested(proc) {
        return this.nested.has(proc);
    }
    /** The hooks know more than the environment, which names a test also while a session fixture runs. */
    ofCommand(exec, join) {
        const hooked = join && this.inProcess(join.proc, join.time);
        if (hooked && hooked.entry.role !== 'file')
            return hooked;
        return this.testProcesses.get(exec.test_process ?? '') ?? this.namedBy(exec) ?? hooked;
    }
    runningAt(time) {
        return this.active.at(time).flatMap((process) => process.runningAt(time));
    }
    /** The last resort. A process that has tests of its own and is running none is not working for another's. */
    byTime({ start, end }, proc, sleepsMeasured) {
        if (proc !== undefined && this.spansByProcess.has(proc))
            return this.outside(sleepsMeasured);
        const running = this.runningAt(Math.min(start + START_SLACK_S, (start + end) / 2));
        return only(running) ?? { ...this.outside(sleepsMeasured), among: running };
    }
    outside(sleepsMeasured) {
        const head = { name: OUTSIDE_ANY_TEST, role: 'outside' };
        return { entry: this.entries.get(OUTSIDE_ANY_TEST, head, sleepsMeasured ? undefined : ['call']) };
    }
    findNamedTest(variables) {
        const named = findNamedTest(variables);
        const file = this.journal.path(named?.file);
        return named && { ...named, file, name: qualifyName(named.name, file, named.runner) };
    }
    namedBy(exec) {
        const named = this.findNamedTest(exec.env);
        if (!named)
            return this.findFileFixture(exec);
        const { name, file, phase, worker, runner } = named;
        const running = this.runningAt(exec.t).find(({ entry }) => entry.name === name);
        if (running)
            return running;
        const kinds = !runner.hook && exec.under_shells ? undefined : runner.measures;
        const head = { name, role: 'test', file, worker };
        return { entry: this.timedTests.get(name) ?? this.entries.get(`named ${name}`, head, kinds), phase };
    }
    findFileFixture({ env }) {
        const running = findRunningFile(env);
        if (!running)
            return undefined;
        const file = this.journal.path(running.file);
        const name = `${file}::${running.fixture}`;
        return { entry: this.entries.get(name, { name, role: 'fixture', scope: 'file', file }) };
    }
    /** The tests of result files own what happened while their own code ran. */
    buildResults(results) {
        const { journal } = this;
        return orderProcesses(results).flatMap((process, number) => {
            const worker = this.workers.take(journal.fromEpoch(process));
            return process.tests.flatMap((test, index) => {
                const [whole, own] = [journal.fromEpoch(test), test.spans.map((span) => journal.fromEpoch(span))];
                const outcome = journal.wasInterrupted(whole) ? 'unfinished' : test.outcome;
                const head = { name: test.name, worker, outcome, spans: own.map((span) => journal.timing(span)) };
                const kinds = findRunner(process.runner)?.measures ?? ['call'];
                const entry = this.entries.get(`result ${number} ${index}`, { ...head, role: 'test' }, kinds);
                return own.map((span) => ({ ...span, runningAt: () => [{ entry, until: whole.end }] }));
            });
        });
    }
    buildHookedProcesses() {
        const opensByProc = groupBy(this.journal.all('open'), (open) => open.proc);
        const byStart = [...this.processes.byProc.values()].sort((a, b) => a.t - b.t);
        const active = byStart.flatMap((process) => {
            const outer = this.outerOwner(process);
            if (outer)
                this.nested.set(process.proc, outer);
            const opens = opensByProc.get(process.proc);
            if (outer || !opens)
                return [];
            const death = this.processes.death(process);
            const spans = opens.map((open) => ({
                ...open,
                start: open.t,
                end: this.journal.findEnd(open.id)?.t ?? death,
            }));
            const window = { start: -maxBy(spans, (span) => -span.start), end: maxBy(spans, (span) => span.end) };
            const own = new ProcessSpans(process, process.worker ?? this.workers.take(window), spans, this.journal, this.entries);
            this.spansByProcess.set(process.proc, own);
            return [{ ...window, runningAt: (time) => own.runningAt(time) }];
        });
        for (const own of this.spansByProcess.values())
            own.fillSpans();
        return active;
    }
    outerOwner(process) {
        const join = this.processes.join(process.ancestors, process.t);
        const owner = join && this.inProcess(join.proc, join.time);
        return owner?.entry.role === 'collection' || owner?.entry.role === 'file' ? undefined : owner;
    }
    buildTestProcesses(hooked) {
        const workers = new WorkerNames();
        return this.journal
            .all('test-process')
            .toSorted((a, b) => a.t - b.t)
            .flatMap(({ id, t, env }) => {
            const named = this.findNamedTest(env);
            const insideHookedTest = hooked.at(t).some((process) => process.runningAt(t).length > 0);
            if (!named || insideHookedTest)
                return [];
            const end = this.journal.findEnd(id);
            const window = { start: t, end: end?.t ?? this.journal.window.end };
            const verdict = end?.code === undefined ? undefined : end.code === 0 ? 'passed' : 'failed';
            const entry = this.entries.get(id, {
                name: named.name,
                file: named.file,
                role: 'test',
                worker: workers.take({ ...window, start: t + START_SLACK_S }),
                outcome: !end || this.journal.wasInterrupted(window) ? 'unfinished' : verdict,
                spans: [this.journal.timing(window)],
            });
            const owner = { entry, until: window.end };
            this.testProcesses.set(id, owner);
            return [{ ...window, runningAt: () => [owner] }];
        });
    }
}

;// CONCATENATED MODULE: ./build/js/journal/processes.js
// The pid join: which hooked process started a command, and from which line.


class Processes {
    journal;
    byProc;
    /** A pool may start a thread for each file, all under one pid. */
    byPid = new Map();
    spawnsByPid;
    blockingSpawns;
    constructor(journal) {
        this.journal = journal;
        // A process writes its line again once it knows its worker's name.
        this.byProc = new Map(journal.all('process').map((process) => [process.proc, process]));
        for (const [pid, threads] of groupBy(this.byProc.values(), (process) => process.ancestors[0])) {
            const lives = threads.map((thread) => ({ ...thread, start: thread.t, end: this.endTime(`${thread.proc}:`) }));
            this.byPid.set(pid, new IntervalIndex(lives));
        }
        this.spawnsByPid = groupBy(journal.all('spawn'), (spawn) => spawn.pid);
        this.blockingSpawns = new IntervalIndex((this.spawnsByPid.get(undefined) ?? []).map((spawn) => ({ start: spawn.t, end: this.endTime(spawn.id), spawn })));
    }
    /** The nearest hooked process above `ancestors[0]`. Pids are reused, so each must be alive at `time`. */
    join(ancestors, time) {
        for (const [depth, pid] of ancestors.entries()) {
            const threads = this.byPid.get(pid)?.at(time).reverse() ?? [];
            const inside = depth > 0 ? this.joinThreads(threads, time) : undefined;
            if (inside)
                return inside;
            const spawn = this.spawnsByPid.get(pid)?.findLast(({ t, id }) => t <= time && time <= this.endTime(id));
            if (spawn)
                return { proc: spawn.proc, time: spawn.t, spawn };
        }
        return undefined;
    }
    /** Where the spawned process stands among a command's ancestors. It is 0 if it is the command itself. */
    findDepth(spawn, ancestors) {
        if (spawn.pid !== undefined)
            return ancestors.indexOf(spawn.pid);
        return ancestors.findIndex((pid) => pid === this.byProc.get(spawn.proc)?.ancestors[0]) - 1;
    }
    /** When a process was last alive, as far as anyone saw. */
    death(process) {
        const spawn = this.spawnsByPid.get(process.ancestors[0])?.findLast(({ t }) => t <= process.t);
        const seenByParent = spawn ? this.endTime(spawn.id) : Infinity;
        return Math.min(this.endTime(`${process.proc}:`), seenByParent >= process.t ? seenByParent : Infinity, this.journal.window.end);
    }
    joinThreads(threads, time) {
        const [main] = threads;
        if (!main)
            return undefined;
        const blocked = this.blockingSpawns.at(time).filter(({ spawn }) => threads.some(({ proc }) => proc === spawn.proc));
        const spawn = only(blocked)?.spawn;
        return { proc: spawn?.proc ?? main.proc, time, spawn };
    }
    endTime(id) {
        return this.journal.findEnd(id)?.t ?? Infinity;
    }
}

;// CONCATENATED MODULE: ./build/js/journal/sleep-source.js
// What the source around a sleep says. A poll that sleeps only once, with probes that are not docker calls, can be
// told from a fixed sleep in no other way. Blocks are found by indentation, which serves Python, JavaScript and shell.
const WAITING_LOOP = /(?:^|[;&|{(]\s*)(?:while|until)\b|^do\s*\{/;
const COUNTING_LOOP = /^(?:async )?for\b/;
const LEAVES_LOOP = /\b(?:break|return)\b/;
const FUNCTION = /^(?:async )?def\b|^@test\b|\bfunction\b|=>\s*\{$|\(\)\s*\{$/;
const NAMES_A_SLEEP = /sleep|settimeout|scheduler|delay|nap|pause/i;
function indentOf(line) {
    return line.search(/\S/);
}
function leaves(lines, header) {
    const depth = indentOf(lines[header] ?? '');
    const end = lines.findIndex((line, index) => index > header && indentOf(line) >= 0 && indentOf(line) <= depth);
    return lines.slice(header, end < 0 ? undefined : end).some((line) => LEAVES_LOOP.test(line));
}
/** Whether the line is in a loop that can end early, within its own function. */
function isInPoll(lines, index) {
    let depth = Infinity;
    for (let above = index; above >= 0 && depth > 0; above--) {
        const line = lines[above] ?? '';
        const code = line.trim();
        if (code === '' || /^(?:#|\/\/|do$)/.test(code) || indentOf(line) >= depth)
            continue;
        if (WAITING_LOOP.test(code) || (COUNTING_LOOP.test(code) && leaves(lines, above)))
            return true;
        if (above < index && FUNCTION.test(code))
            return false;
        depth = indentOf(line);
    }
    return false;
}
class SleepSource {
    read;
    files = new Map();
    verdicts = new Map();
    commands = new Map();
    constructor(read) {
        this.read = read;
    }
    /** A sleep whose own line names none is a package's, retrying something on that line's behalf. */
    polls(caller, origin) {
        return this.atPlace(caller, true) || (origin !== caller && this.atPlace(origin, false));
    }
    /** A shell does not say which line it is on. A script's only `sleep 2` is it; of several, all may be in polls. */
    ofCommand(script, argument) {
        const key = `${argument} ${script}`;
        let known = this.commands.get(key);
        if (!known) {
            const lines = this.linesOf(script) ?? [];
            const candidates = lines.flatMap((line, index) => [...line.replace(/(?:^|\s)#.*/, '').matchAll(/(?<![\w-])sleep +["']?([^\s;&|)"']+)/g)]
                .filter(([, given = '']) => given === argument || given.startsWith('$'))
                .map(() => index));
            const [first, second] = candidates;
            const polling = first !== undefined && candidates.every((index) => isInPoll(lines, index));
            this.commands.set(key, (known = first !== undefined && second === undefined ? { line: first + 1, polling } : { polling }));
        }
        return known;
    }
    atPlace(place, isCaller) {
        const key = `${String(isCaller)} ${place ?? ''}`;
        let verdict = this.verdicts.get(key);
        if (verdict === undefined) {
            const [, path = '', number] = /^(.*):(\d+)$/.exec(place ?? '') ?? [];
            const [lines = [], index] = [this.linesOf(path), Number(number) - 1];
            const line = lines[index];
            verdict = line !== undefined && (isInPoll(lines, index) || (isCaller && !NAMES_A_SLEEP.test(line)));
            this.verdicts.set(key, verdict);
        }
        return verdict;
    }
    linesOf(path) {
        if (!this.files.has(path))
            this.files.set(path, path.startsWith('/') ? this.read(path)?.split('\n') : undefined);
        return this.files.get(path);
    }
}

;// CONCATENATED MODULE: ./build/js/journal/sleeps.js
// Sleeps that the suite waited for, from the hooks and from the `sleep` shim.






function sleeps_fromHooks({ journal, owners, processes }, source) {
    // A Node process that a test starts is the thing under test, such as a server: its timers are its own.
    const lines = journal
        .all('sleep')
        .filter(({ proc }) => !owners.isNested(proc) || processes.byProc.get(proc)?.recorder !== 'node');
    const threads = groupBy(lines, ({ proc, daemon_thread }) => daemon_thread && `${proc} ${daemon_thread}`);
    return [...threads].flatMap(([daemonThread, sleeps]) => {
        const observed = sleeps.map((line) => ({
            ...measureLife(line, journal),
            owner: owners.inProcess(line.proc, line.t),
            site: line,
            polling: source.polls(line.caller, line.origin),
        }));
        // A daemon thread that sleeps through several tests is a heartbeat that nobody waits for.
        const isHeartbeat = daemonThread !== undefined && observed.some(({ owner }) => owner?.entry !== observed[0]?.owner?.entry);
        return isHeartbeat ? [] : observed;
    });
}
function sleeps_fromShim(context, source) {
    const { journal, owners, processes } = context;
    return journal
        .all('exec')
        .filter((exec) => programName(exec.argv[0] ?? '') === 'sleep')
        .map((exec) => {
        const join = processes.join(exec.ancestors, exec.t);
        const script = journal.findScript(exec);
        const { line, polling = false } = script === undefined ? {} : source.ofCommand(script, exec.argv[1] ?? '');
        const site = script === undefined ? (join?.spawn ?? {}) : { caller: line ? `${script}:${line}` : script };
        return { ...measureCommand(exec, join?.spawn, context), owner: owners.ofCommand(exec, join), site, polling };
    });
}
function wasAwaited(sleep, { journal, owners }) {
    // Ctrl-C also cancels the sleep that an asyncio test is waiting in.
    const wasCalledOff = sleep.ending?.unawaited && !(sleep.ending.code === undefined && journal.wasInterrupted(sleep));
    if (wasCalledOff || sleep.start > journal.window.end)
        return false;
    if (!sleep.ending && !journal.interrupt && sleep.owner?.entry.outcome !== 'unfinished')
        return false;
    if (sleep.owner)
        return !outlives(sleep, sleep.owner);
    // A runner that sleeps while tests run is waiting for them.
    return owners.runningAt((sleep.start + sleep.end) / 2).length === 0;
}
function addSleeps(context, readSource) {
    const source = new SleepSource(readSource);
    const observed = [...sleeps_fromHooks(context, source), ...sleeps_fromShim(context, source)].filter((sleep) => wasAwaited(sleep, context));
    for (const sleep of observed.sort((a, b) => a.start - b.start)) {
        const owner = sleep.owner ?? context.owners.outside(true);
        addActivity(owner, {
            kind: 'sleep',
            ...placeInOwner(sleep, owner, context.journal),
            ...locateSite(sleep.site, context.journal),
            polling: sleep.polling || undefined,
        });
    }
}

;// CONCATENATED MODULE: ./build/js/journal/index.js













function describeRun(journal, label, redactor) {
    const { suite, interrupt } = journal;
    const [finish] = journal.all('finish');
    const hooks = new Set(journal.all('process').map(({ recorder }) => recorder));
    return {
        id: suite.id,
        ...label,
        command: redactor.command(suite.command),
        exit_code: finish?.exit_code ?? null,
        signal: finish?.signal ?? null,
        elapsed_s: journal.offset(journal.window.end),
        recorders: suite.recorders.filter((name) => (name !== 'pytest' && name !== 'node') || hooks.has(name)),
        started_at: suite.started_at,
        interrupted: interrupt && { reason: interrupt.reason, at_s: journal.offset(interrupt.t) },
        engine_arch: journal.all('engine')[0]?.arch,
    };
}
function readJournal(lines, { root, label, redactor: known, readSource = () => undefined, results = [] }) {
    const journal = new Journal(lines, root);
    const { recorders, id } = journal.suite;
    const entries = new Entries(id, recorders.some((name) => name !== 'events'));
    const processes = new Processes(journal);
    const context = { journal, processes, owners: new Owners(journal, processes, entries, results) };
    const observedCalls = findObservedCalls(context);
    const redactor = known
        .sparing(known.listPlainWords())
        .knowing([
        ...[journal.suite, ...observedCalls].flatMap(({ command }) => findNamedSecrets(command)),
        ...journal.all('request').flatMap(({ secrets = [] }) => secrets),
    ]);
    const calls = addCalls(observedCalls, journal, redactor);
    addSleeps(context, readSource);
    const { containers, unexplainedAt } = findContainers(journal, calls);
    const tests = entries.tests();
    markBypassed(unexplainedAt, [...tests, ...entries.shared()], context.owners);
    const profile = {
        runs: [{ ...describeRun(journal, label, redactor), unexplained_containers: unexplainedAt.length || undefined }],
        tests,
        shared: entries.shared(),
        containers,
        problems: [
            ...journal.all('problem').map(({ problem }) => problem),
            ...findGaps(journal, tests, unexplainedAt.length),
        ],
    };
    return maskProfile(profile, known, redactor);
}

;// CONCATENATED MODULE: ./build/js/probes/shared/loss-marker.js
// How a recorder that cannot write the journal says so: it empties a file of one byte. That takes no room on the
// disk, passes any `ulimit -f`, and is open to a suite that has switched user.

// Taken now, because a suite may mock `fs` later.
const loss_marker_truncate = external_node_fs_namespaceObject.truncateSync;
function lossMarkerPath(journalPath) {
    return `${journalPath}.intact`;
}
/** Throws on a disk that is full already. */
function createLossMarker(journalPath) {
    (0,external_node_fs_namespaceObject.writeFileSync)(lossMarkerPath(journalPath), '1');
    (0,external_node_fs_namespaceObject.chmodSync)(lossMarkerPath(journalPath), 0o622);
}
function markLoss(journalPath) {
    try {
        loss_marker_truncate(lossMarkerPath(journalPath));
    }
    catch {
        // The run is over, or its folder is gone, which counts as broken.
    }
}
function isJournalComplete(journalPath) {
    try {
        return (0,external_node_fs_namespaceObject.statSync)(lossMarkerPath(journalPath)).size > 0;
    }
    catch {
        return false;
    }
}

;// CONCATENATED MODULE: ./build/js/probes/shared/journal-writer.js


// Taken now, because a suite may mock `fs` later.
const [journal_writer_open, write, journal_writer_close] = [external_node_fs_namespaceObject.openSync, external_node_fs_namespaceObject.writeSync, external_node_fs_namespaceObject.closeSync];
function isWrittenWhole(journalPath, line) {
    try {
        const bytes = Buffer.from(`\n${JSON.stringify(line)}\n`);
        const descriptor = journal_writer_open(journalPath, external_node_fs_namespaceObject.constants.O_WRONLY | external_node_fs_namespaceObject.constants.O_APPEND);
        try {
            return write(descriptor, bytes) === bytes.length;
        }
        finally {
            journal_writer_close(descriptor);
        }
    }
    catch {
        return false;
    }
}
/**
 * Appends with one write, so lines of different processes never mix. The newline in front keeps a torn line from
 * taking this one with it. It never throws and never creates the file.
 */
function appendLine(journalPath, line) {
    if (!isWrittenWhole(journalPath, line))
        markLoss(journalPath);
}

;// CONCATENATED MODULE: ./build/js/record/temporary-folder.js
// Where a run's folder can go. Its path ends up in PATH, in DOCKER_HOST and in the addresses of sockets.

/** A socket's path has room for 104 bytes on macOS, and ours need 50 below the parent. */
const LONGEST_PARENT = 52;
/** It needs no quoting in a script's `PATH=$PATH`, and no escaping in a URL, on which the SDKs disagree. */
function isPlain(path) {
    return /^[\w./+-]+$/.test(path);
}
function resolved(path) {
    try {
        return [(0,external_node_fs_namespaceObject.realpathSync)(path)];
    }
    catch {
        return [];
    }
}
/** The best first. */
function temporaryParents(preferred) {
    if (process.platform === 'win32')
        return resolved(preferred);
    const suits = (path) => Number(isPlain(path) && path.length <= LONGEST_PARENT);
    // PATH cannot name a folder with a colon in it, nor NODE_OPTIONS one with a control character.
    const usable = [preferred, '/tmp'].flatMap(resolved).filter((path) => !/[:\p{Cc}]/u.test(path));
    return usable.sort((a, b) => suits(b) - suits(a));
}

;// CONCATENATED MODULE: ./build/js/record/workspace.js
// The temporary folder of one run: its journal, shims, hooks and sockets.







/** Holds what will stand in for a file once the run is over. It is made early, as the disk may be full by then. */
const REPLACEMENTS = 'after';
const NEWLINE = 10;
/** Tidying up must not cost the report. */
function ifPossible(work) {
    try {
        work();
    }
    catch {
        // The folder is gone or read-only.
    }
}
function remove(path) {
    ifPossible(() => external_node_fs_namespaceObject.rmSync(path, { recursive: true, force: true }));
}
class Workspace {
    directory;
    journal;
    /** The runner's own lines, which outlast a journal that is full, emptied or deleted. */
    ownLines;
    constructor(directory, ownLines = []) {
        this.directory = directory;
        this.ownLines = new Set(ownLines);
        this.journal = this.path('journal');
    }
    /** Where no folder can be made, nothing can be installed in the result, but it still keeps the runner's lines. */
    static create(preferredParent) {
        for (const parent of temporaryParents(preferredParent)) {
            let directory;
            try {
                directory = external_node_fs_namespaceObject.mkdtempSync((0,external_node_path_namespaceObject.join)(parent, 'docker-test-profile-'));
                const workspace = new Workspace(directory);
                // A suite that switches user must still be able to load the hooks. Only the journal is private.
                external_node_fs_namespaceObject.chmodSync(directory, 0o711);
                external_node_fs_namespaceObject.writeFileSync(workspace.journal, '', { mode: 0o600 });
                createLossMarker(workspace.journal);
                external_node_fs_namespaceObject.mkdirSync(workspace.path(REPLACEMENTS));
                return workspace;
            }
            catch {
                if (directory !== undefined)
                    remove(directory);
            }
        }
        return new Workspace(external_node_os_namespaceObject.devNull);
    }
    get hasFolder() {
        return this.directory !== external_node_os_namespaceObject.devNull;
    }
    path(name) {
        return (0,external_node_path_namespaceObject.join)(this.directory, name);
    }
    install(name, content, mode = 0o644) {
        const path = this.path(name);
        external_node_fs_namespaceObject.mkdirSync((0,external_node_path_namespaceObject.dirname)(path), { recursive: true });
        // Whatever the umask is.
        for (let folder = (0,external_node_path_namespaceObject.dirname)(path); folder !== this.directory; folder = (0,external_node_path_namespaceObject.dirname)(folder))
            external_node_fs_namespaceObject.chmodSync(folder, 0o755);
        external_node_fs_namespaceObject.writeFileSync(path, content, { mode });
        external_node_fs_namespaceObject.chmodSync(path, mode);
        return path;
    }
    /** A private file that the run can do without. */
    tryInstall(name, content) {
        try {
            return this.install(name, content, 0o600);
        }
        catch {
            return undefined;
        }
    }
    /** A process that the suite leaves behind still has this path in its environment. */
    afterRun(name, successor) {
        const path = this.path((0,external_node_path_namespaceObject.join)(REPLACEMENTS, encodeURIComponent(name)));
        external_node_fs_namespaceObject.rmSync(path, { force: true });
        if (successor === 'empty file')
            external_node_fs_namespaceObject.writeFileSync(path, '');
        else
            external_node_fs_namespaceObject.symlinkSync(successor.linkTo, path);
    }
    append(line) {
        this.ownLines.add(JSON.stringify(line));
        appendLine(this.journal, line);
    }
    report(problem) {
        this.append({ k: 'problem', problem });
    }
    /** What another process needs to open this workspace and read the same lines. */
    handOver() {
        return { directory: this.directory, ownLines: [...this.ownLines] };
    }
    /** Line by line, since the whole may be longer than a string can be. */
    *lines() {
        const missing = new Set(this.ownLines);
        let bytes = Buffer.alloc(0);
        ifPossible(() => (bytes = external_node_fs_namespaceObject.readFileSync(this.journal)));
        for (let start = 0; start < bytes.length;) {
            const end = bytes.indexOf(NEWLINE, start);
            const line = bytes.toString('utf8', start, end < 0 ? undefined : end);
            missing.delete(line);
            yield line;
            start = end < 0 ? bytes.length : end + 1;
        }
        yield* missing;
        const isWhole = missing.size === 0 && isJournalComplete(this.journal);
        if (this.hasFolder && !isWhole)
            yield JSON.stringify({ k: 'problem', problem: journalLost() });
    }
    /** Swaps in the successors, atomically, and deletes everything else. */
    retire() {
        if (!external_node_fs_namespaceObject.existsSync(this.path(REPLACEMENTS)))
            return;
        const kept = new Set();
        // It goes first: it holds unmasked commands, and on a full disk it makes room.
        remove(this.journal);
        ifPossible(() => {
            for (const encoded of external_node_fs_namespaceObject.readdirSync(this.path(REPLACEMENTS))) {
                const name = decodeURIComponent(encoded);
                external_node_fs_namespaceObject.mkdirSync((0,external_node_path_namespaceObject.dirname)(this.path(name)), { recursive: true });
                external_node_fs_namespaceObject.renameSync(this.path((0,external_node_path_namespaceObject.join)(REPLACEMENTS, encoded)), this.path(name));
                kept.add(name.split('/')[0]);
            }
            const doomed = kept.size === 0 ? [''] : external_node_fs_namespaceObject.readdirSync(this.directory).filter((name) => !kept.has(name));
            for (const name of doomed)
                remove(this.path(name));
        });
    }
}
function journalLost() {
    return warning('journal-unwritable', 'The journal could not be written for part of the run, so tests, calls or sleeps are missing. ' +
        'Is the disk full, or did the suite switch user, set `ulimit -f` or clear the temporary folder?');
}

;// CONCATENATED MODULE: external "fs"
const external_fs_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("fs");
var external_fs_namespaceObject_0 = /*#__PURE__*/__nccwpck_require__.t(external_fs_namespaceObject, 2);
;// CONCATENATED MODULE: external "path"
const external_path_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("path");
;// CONCATENATED MODULE: external "url"
const external_url_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("url");
;// CONCATENATED MODULE: external "module"
const external_module_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("module");
;// CONCATENATED MODULE: ./node_modules/fdir/dist/index.mjs




//#region rolldown:runtime
var __require = /* @__PURE__ */ (0,external_module_namespaceObject.createRequire)(import.meta.url);

//#endregion
//#region src/utils.ts
function cleanPath(path) {
	let normalized = (0,external_path_namespaceObject.normalize)(path);
	if (normalized.length > 1 && normalized[normalized.length - 1] === external_path_namespaceObject.sep) normalized = normalized.substring(0, normalized.length - 1);
	return normalized;
}
const SLASHES_REGEX = /[\\/]/g;
function convertSlashes(path, separator) {
	return path.replace(SLASHES_REGEX, separator);
}
const WINDOWS_ROOT_DIR_REGEX = /^[a-z]:[\\/]$/i;
function isRootDirectory(path) {
	return path === "/" || WINDOWS_ROOT_DIR_REGEX.test(path);
}
function normalizePath(path, options) {
	const { resolvePaths, normalizePath: normalizePath$1, pathSeparator } = options;
	const pathNeedsCleaning = process.platform === "win32" && path.includes("/") || path.startsWith(".");
	if (resolvePaths) path = (0,external_path_namespaceObject.resolve)(path);
	if (normalizePath$1 || pathNeedsCleaning) path = cleanPath(path);
	if (path === ".") return "";
	const needsSeperator = path[path.length - 1] !== pathSeparator;
	return convertSlashes(needsSeperator ? path + pathSeparator : path, pathSeparator);
}

//#endregion
//#region src/api/functions/join-path.ts
function joinPathWithBasePath(filename, directoryPath) {
	return directoryPath + filename;
}
function joinPathWithRelativePath(root, options) {
	return function(filename, directoryPath) {
		const sameRoot = directoryPath.startsWith(root);
		if (sameRoot) return directoryPath.slice(root.length) + filename;
		else return convertSlashes((0,external_path_namespaceObject.relative)(root, directoryPath), options.pathSeparator) + options.pathSeparator + filename;
	};
}
function joinPath(filename) {
	return filename;
}
function joinDirectoryPath(filename, directoryPath, separator) {
	return directoryPath + filename + separator;
}
function build$7(root, options) {
	const { relativePaths, includeBasePath } = options;
	return relativePaths && root ? joinPathWithRelativePath(root, options) : includeBasePath ? joinPathWithBasePath : joinPath;
}

//#endregion
//#region src/api/functions/push-directory.ts
function pushDirectoryWithRelativePath(root) {
	return function(directoryPath, paths) {
		paths.push(directoryPath.substring(root.length) || ".");
	};
}
function pushDirectoryFilterWithRelativePath(root) {
	return function(directoryPath, paths, filters) {
		const relativePath = directoryPath.substring(root.length) || ".";
		if (filters.every((filter) => filter(relativePath, true))) paths.push(relativePath);
	};
}
const pushDirectory = (directoryPath, paths) => {
	paths.push(directoryPath || ".");
};
const pushDirectoryFilter = (directoryPath, paths, filters) => {
	const path = directoryPath || ".";
	if (filters.every((filter) => filter(path, true))) paths.push(path);
};
const empty$2 = () => {};
function build$6(root, options) {
	const { includeDirs, filters, relativePaths } = options;
	if (!includeDirs) return empty$2;
	if (relativePaths) return filters && filters.length ? pushDirectoryFilterWithRelativePath(root) : pushDirectoryWithRelativePath(root);
	return filters && filters.length ? pushDirectoryFilter : pushDirectory;
}

//#endregion
//#region src/api/functions/push-file.ts
const pushFileFilterAndCount = (filename, _paths, counts, filters) => {
	if (filters.every((filter) => filter(filename, false))) counts.files++;
};
const pushFileFilter = (filename, paths, _counts, filters) => {
	if (filters.every((filter) => filter(filename, false))) paths.push(filename);
};
const pushFileCount = (_filename, _paths, counts, _filters) => {
	counts.files++;
};
const pushFile = (filename, paths) => {
	paths.push(filename);
};
const empty$1 = () => {};
function build$5(options) {
	const { excludeFiles, filters, onlyCounts } = options;
	if (excludeFiles) return empty$1;
	if (filters && filters.length) return onlyCounts ? pushFileFilterAndCount : pushFileFilter;
	else if (onlyCounts) return pushFileCount;
	else return pushFile;
}

//#endregion
//#region src/api/functions/get-array.ts
const getArray = (paths) => {
	return paths;
};
const getArrayGroup = () => {
	return [""].slice(0, 0);
};
function build$4(options) {
	return options.group ? getArrayGroup : getArray;
}

//#endregion
//#region src/api/functions/group-files.ts
const groupFiles = (groups, directory, files) => {
	groups.push({
		directory,
		files,
		dir: directory
	});
};
const dist_empty = () => {};
function build$3(options) {
	return options.group ? groupFiles : dist_empty;
}

//#endregion
//#region src/api/functions/resolve-symlink.ts
const resolveSymlinksAsync = function(path, state, callback$1) {
	const { queue, fs, options: { suppressErrors } } = state;
	queue.enqueue();
	fs.realpath(path, (error, resolvedPath) => {
		if (error) return queue.dequeue(suppressErrors ? null : error, state);
		fs.stat(resolvedPath, (error$1, stat) => {
			if (error$1) return queue.dequeue(suppressErrors ? null : error$1, state);
			if (stat.isDirectory() && isRecursive(path, resolvedPath, state)) return queue.dequeue(null, state);
			callback$1(stat, resolvedPath);
			queue.dequeue(null, state);
		});
	});
};
const resolveSymlinks = function(path, state, callback$1) {
	const { queue, fs, options: { suppressErrors } } = state;
	queue.enqueue();
	try {
		const resolvedPath = fs.realpathSync(path);
		const stat = fs.statSync(resolvedPath);
		if (stat.isDirectory() && isRecursive(path, resolvedPath, state)) return;
		callback$1(stat, resolvedPath);
	} catch (e) {
		if (!suppressErrors) throw e;
	}
};
function build$2(options, isSynchronous) {
	if (!options.resolveSymlinks || options.excludeSymlinks) return null;
	return isSynchronous ? resolveSymlinks : resolveSymlinksAsync;
}
function isRecursive(path, resolved, state) {
	if (state.options.useRealPaths) return isRecursiveUsingRealPaths(resolved, state);
	let parent = (0,external_path_namespaceObject.dirname)(path);
	let depth = 1;
	while (parent !== state.root && depth < 2) {
		const resolvedPath = state.symlinks.get(parent);
		const isSameRoot = !!resolvedPath && (resolvedPath === resolved || resolvedPath.startsWith(resolved) || resolved.startsWith(resolvedPath));
		if (isSameRoot) depth++;
		else parent = (0,external_path_namespaceObject.dirname)(parent);
	}
	state.symlinks.set(path, resolved);
	return depth > 1;
}
function isRecursiveUsingRealPaths(resolved, state) {
	return state.visited.includes(resolved + state.options.pathSeparator);
}

//#endregion
//#region src/api/functions/invoke-callback.ts
const onlyCountsSync = (state) => {
	return state.counts;
};
const groupsSync = (state) => {
	return state.groups;
};
const defaultSync = (state) => {
	return state.paths;
};
const limitFilesSync = (state) => {
	return state.paths.slice(0, state.options.maxFiles);
};
const onlyCountsAsync = (state, error, callback$1) => {
	report(error, callback$1, state.counts, state.options.suppressErrors);
	return null;
};
const defaultAsync = (state, error, callback$1) => {
	report(error, callback$1, state.paths, state.options.suppressErrors);
	return null;
};
const limitFilesAsync = (state, error, callback$1) => {
	report(error, callback$1, state.paths.slice(0, state.options.maxFiles), state.options.suppressErrors);
	return null;
};
const groupsAsync = (state, error, callback$1) => {
	report(error, callback$1, state.groups, state.options.suppressErrors);
	return null;
};
function report(error, callback$1, output, suppressErrors) {
	if (error && !suppressErrors) callback$1(error, output);
	else callback$1(null, output);
}
function build$1(options, isSynchronous) {
	const { onlyCounts, group, maxFiles } = options;
	if (onlyCounts) return isSynchronous ? onlyCountsSync : onlyCountsAsync;
	else if (group) return isSynchronous ? groupsSync : groupsAsync;
	else if (maxFiles) return isSynchronous ? limitFilesSync : limitFilesAsync;
	else return isSynchronous ? defaultSync : defaultAsync;
}

//#endregion
//#region src/api/functions/walk-directory.ts
const readdirOpts = { withFileTypes: true };
const walkAsync = (state, crawlPath, directoryPath, currentDepth, callback$1) => {
	state.queue.enqueue();
	if (currentDepth < 0) return state.queue.dequeue(null, state);
	const { fs } = state;
	state.visited.push(crawlPath);
	state.counts.directories++;
	fs.readdir(crawlPath || ".", readdirOpts, (error, entries = []) => {
		callback$1(entries, directoryPath, currentDepth);
		state.queue.dequeue(state.options.suppressErrors ? null : error, state);
	});
};
const walkSync = (state, crawlPath, directoryPath, currentDepth, callback$1) => {
	const { fs } = state;
	if (currentDepth < 0) return;
	state.visited.push(crawlPath);
	state.counts.directories++;
	let entries = [];
	try {
		entries = fs.readdirSync(crawlPath || ".", readdirOpts);
	} catch (e) {
		if (!state.options.suppressErrors) throw e;
	}
	callback$1(entries, directoryPath, currentDepth);
};
function build(isSynchronous) {
	return isSynchronous ? walkSync : walkAsync;
}

//#endregion
//#region src/api/queue.ts
/**
* This is a custom stateless queue to track concurrent async fs calls.
* It increments a counter whenever a call is queued and decrements it
* as soon as it completes. When the counter hits 0, it calls onQueueEmpty.
*/
var Queue = class {
	count = 0;
	constructor(onQueueEmpty) {
		this.onQueueEmpty = onQueueEmpty;
	}
	enqueue() {
		this.count++;
		return this.count;
	}
	dequeue(error, output) {
		if (this.onQueueEmpty && (--this.count <= 0 || error)) {
			this.onQueueEmpty(error, output);
			if (error) {
				output.controller.abort();
				this.onQueueEmpty = void 0;
			}
		}
	}
};

//#endregion
//#region src/api/counter.ts
var Counter = class {
	_files = 0;
	_directories = 0;
	set files(num) {
		this._files = num;
	}
	get files() {
		return this._files;
	}
	set directories(num) {
		this._directories = num;
	}
	get directories() {
		return this._directories;
	}
	/**
	* @deprecated use `directories` instead
	*/
	/* c8 ignore next 3 */
	get dirs() {
		return this._directories;
	}
};

//#endregion
//#region src/api/aborter.ts
/**
* AbortController is not supported on Node 14 so we use this until we can drop
* support for Node 14.
*/
var Aborter = class {
	aborted = false;
	abort() {
		this.aborted = true;
	}
};

//#endregion
//#region src/api/walker.ts
var Walker = class {
	root;
	isSynchronous;
	state;
	joinPath;
	pushDirectory;
	pushFile;
	getArray;
	groupFiles;
	resolveSymlink;
	walkDirectory;
	callbackInvoker;
	constructor(root, options, callback$1) {
		this.isSynchronous = !callback$1;
		this.callbackInvoker = build$1(options, this.isSynchronous);
		this.root = normalizePath(root, options);
		this.state = {
			root: isRootDirectory(this.root) ? this.root : this.root.slice(0, -1),
			paths: [""].slice(0, 0),
			groups: [],
			counts: new Counter(),
			options,
			queue: new Queue((error, state) => this.callbackInvoker(state, error, callback$1)),
			symlinks: /* @__PURE__ */ new Map(),
			visited: [""].slice(0, 0),
			controller: new Aborter(),
			fs: options.fs || external_fs_namespaceObject_0
		};
		this.joinPath = build$7(this.root, options);
		this.pushDirectory = build$6(this.root, options);
		this.pushFile = build$5(options);
		this.getArray = build$4(options);
		this.groupFiles = build$3(options);
		this.resolveSymlink = build$2(options, this.isSynchronous);
		this.walkDirectory = build(this.isSynchronous);
	}
	start() {
		this.pushDirectory(this.root, this.state.paths, this.state.options.filters);
		this.walkDirectory(this.state, this.root, this.root, this.state.options.maxDepth, this.walk);
		return this.isSynchronous ? this.callbackInvoker(this.state, null) : null;
	}
	walk = (entries, directoryPath, depth) => {
		const { paths, options: { filters, resolveSymlinks: resolveSymlinks$1, excludeSymlinks, exclude, maxFiles, signal, useRealPaths, pathSeparator }, controller } = this.state;
		if (controller.aborted || signal && signal.aborted || maxFiles && paths.length > maxFiles) return;
		const files = this.getArray(this.state.paths);
		for (let i = 0; i < entries.length; ++i) {
			const entry = entries[i];
			if (entry.isFile() || entry.isSymbolicLink() && !resolveSymlinks$1 && !excludeSymlinks) {
				const filename = this.joinPath(entry.name, directoryPath);
				this.pushFile(filename, files, this.state.counts, filters);
			} else if (entry.isDirectory()) {
				let path = joinDirectoryPath(entry.name, directoryPath, this.state.options.pathSeparator);
				if (exclude && exclude(entry.name, path)) continue;
				this.pushDirectory(path, paths, filters);
				this.walkDirectory(this.state, path, path, depth - 1, this.walk);
			} else if (this.resolveSymlink && entry.isSymbolicLink()) {
				let path = joinPathWithBasePath(entry.name, directoryPath);
				this.resolveSymlink(path, this.state, (stat, resolvedPath) => {
					if (stat.isDirectory()) {
						resolvedPath = normalizePath(resolvedPath, this.state.options);
						if (exclude && exclude(entry.name, useRealPaths ? resolvedPath : path + pathSeparator)) return;
						this.walkDirectory(this.state, resolvedPath, useRealPaths ? resolvedPath : path + pathSeparator, depth - 1, this.walk);
					} else {
						resolvedPath = useRealPaths ? resolvedPath : path;
						const filename = (0,external_path_namespaceObject.basename)(resolvedPath);
						const directoryPath$1 = normalizePath((0,external_path_namespaceObject.dirname)(resolvedPath), this.state.options);
						resolvedPath = this.joinPath(filename, directoryPath$1);
						this.pushFile(resolvedPath, files, this.state.counts, filters);
					}
				});
			}
		}
		this.groupFiles(this.state.groups, directoryPath, files);
	};
};

//#endregion
//#region src/api/async.ts
function dist_promise(root, options) {
	return new Promise((resolve$1, reject) => {
		callback(root, options, (err, output) => {
			if (err) return reject(err);
			resolve$1(output);
		});
	});
}
function callback(root, options, callback$1) {
	let walker = new Walker(root, options, callback$1);
	walker.start();
}

//#endregion
//#region src/api/sync.ts
function sync(root, options) {
	const walker = new Walker(root, options);
	return walker.start();
}

//#endregion
//#region src/builder/api-builder.ts
var APIBuilder = class {
	constructor(root, options) {
		this.root = root;
		this.options = options;
	}
	withPromise() {
		return dist_promise(this.root, this.options);
	}
	withCallback(cb) {
		callback(this.root, this.options, cb);
	}
	sync() {
		return sync(this.root, this.options);
	}
};

//#endregion
//#region src/builder/index.ts
let pm = null;
/* c8 ignore next 6 */
try {
	__require.resolve("picomatch");
	pm = __require("picomatch");
} catch {}
var Builder = class {
	globCache = {};
	options = {
		maxDepth: Infinity,
		suppressErrors: true,
		pathSeparator: external_path_namespaceObject.sep,
		filters: []
	};
	globFunction;
	constructor(options) {
		this.options = {
			...this.options,
			...options
		};
		this.globFunction = this.options.globFunction;
	}
	group() {
		this.options.group = true;
		return this;
	}
	withPathSeparator(separator) {
		this.options.pathSeparator = separator;
		return this;
	}
	withBasePath() {
		this.options.includeBasePath = true;
		return this;
	}
	withRelativePaths() {
		this.options.relativePaths = true;
		return this;
	}
	withDirs() {
		this.options.includeDirs = true;
		return this;
	}
	withMaxDepth(depth) {
		this.options.maxDepth = depth;
		return this;
	}
	withMaxFiles(limit) {
		this.options.maxFiles = limit;
		return this;
	}
	withFullPaths() {
		this.options.resolvePaths = true;
		this.options.includeBasePath = true;
		return this;
	}
	withErrors() {
		this.options.suppressErrors = false;
		return this;
	}
	withSymlinks({ resolvePaths = true } = {}) {
		this.options.resolveSymlinks = true;
		this.options.useRealPaths = resolvePaths;
		return this.withFullPaths();
	}
	withAbortSignal(signal) {
		this.options.signal = signal;
		return this;
	}
	normalize() {
		this.options.normalizePath = true;
		return this;
	}
	filter(predicate) {
		this.options.filters.push(predicate);
		return this;
	}
	onlyDirs() {
		this.options.excludeFiles = true;
		this.options.includeDirs = true;
		return this;
	}
	exclude(predicate) {
		this.options.exclude = predicate;
		return this;
	}
	onlyCounts() {
		this.options.onlyCounts = true;
		return this;
	}
	crawl(root) {
		return new APIBuilder(root || ".", this.options);
	}
	withGlobFunction(fn) {
		this.globFunction = fn;
		return this;
	}
	/**
	* @deprecated Pass options using the constructor instead:
	* ```ts
	* new fdir(options).crawl("/path/to/root");
	* ```
	* This method will be removed in v7.0
	*/
	/* c8 ignore next 4 */
	crawlWithOptions(root, options) {
		this.options = {
			...this.options,
			...options
		};
		return new APIBuilder(root || ".", this.options);
	}
	glob(...patterns) {
		if (this.globFunction) return this.globWithOptions(patterns);
		return this.globWithOptions(patterns, ...[{ dot: true }]);
	}
	globWithOptions(patterns, ...options) {
		const globFn = this.globFunction || pm;
		/* c8 ignore next 5 */
		if (!globFn) throw new Error("Please specify a glob function to use glob matching.");
		var isMatch = this.globCache[patterns.join("\0")];
		if (!isMatch) {
			isMatch = globFn(patterns, ...options);
			this.globCache[patterns.join("\0")] = isMatch;
		}
		this.options.filters.push((path) => isMatch(path));
		return this;
	}
};

//#endregion

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __nccwpck_require__(6);
;// CONCATENATED MODULE: ./node_modules/tinyglobby/dist/index.mjs





//#region src/utils.ts
const isReadonlyArray = Array.isArray;
const BACKSLASHES = /\\/g;
const DRIVE_RELATIVE_PATH = /^[A-Za-z]:$/;
const isWin = process.platform === "win32";
const ONLY_PARENT_DIRECTORIES = /^(\/?\.\.)+$/;
function getPartialMatcher(patterns, options = {}) {
	const patternsCount = patterns.length;
	const patternsParts = Array(patternsCount);
	const matchers = Array(patternsCount);
	let i, j;
	for (i = 0; i < patternsCount; i++) {
		const parts = splitPattern(patterns[i]);
		patternsParts[i] = parts;
		const partsCount = parts.length;
		const partMatchers = Array(partsCount);
		for (j = 0; j < partsCount; j++) partMatchers[j] = picomatch(parts[j], options);
		matchers[i] = partMatchers;
	}
	return (input) => {
		const inputParts = input.split("/");
		if (inputParts[0] === ".." && ONLY_PARENT_DIRECTORIES.test(input)) return true;
		for (i = 0; i < patternsCount; i++) {
			const patternParts = patternsParts[i];
			const matcher = matchers[i];
			const inputPatternCount = inputParts.length;
			const minParts = Math.min(inputPatternCount, patternParts.length);
			j = 0;
			while (j < minParts) {
				const part = patternParts[j];
				if (part.includes("/")) return true;
				if (!matcher[j](inputParts[j])) break;
				if (!options.noglobstar && part === "**") return true;
				j++;
			}
			if (j === inputPatternCount) return true;
		}
		return false;
	};
}
/* node:coverage ignore next 2 */
const WIN32_ROOT_DIR = /^[A-Z]:\/$/i;
const isRoot = isWin ? (p) => WIN32_ROOT_DIR.test(p) : (p) => p === "/";
function buildFormat(cwd, root, absolute) {
	if (cwd === root || root.startsWith(`${cwd}/`)) {
		if (absolute) {
			const start = cwd.length + +!isRoot(cwd);
			return (p, isDir) => p.slice(start, isDir ? -1 : void 0) || ".";
		}
		const prefix = root.slice(cwd.length + 1);
		if (prefix) return (p, isDir) => {
			if (p === ".") return prefix;
			const result = `${prefix}/${p}`;
			return isDir ? result.slice(0, -1) : result;
		};
		return (p, isDir) => isDir && p !== "." ? p.slice(0, -1) : p;
	}
	if (absolute) return (p) => external_path_namespaceObject.posix.relative(cwd, p) || ".";
	return (p) => external_path_namespaceObject.posix.relative(cwd, `${root}/${p}`) || ".";
}
function buildRelative(cwd, root) {
	if (root.startsWith(`${cwd}/`)) {
		const prefix = root.slice(cwd.length + 1);
		return (p) => `${prefix}/${p}`;
	}
	return (p) => {
		const result = external_path_namespaceObject.posix.relative(cwd, `${root}/${p}`);
		return p[p.length - 1] === "/" && result !== "" ? `${result}/` : result || ".";
	};
}
function ensureNonDriveRelativePath(path) {
	return path.replace(DRIVE_RELATIVE_PATH, (match) => `${match}/`);
}
const splitPatternOptions = { parts: true };
function splitPattern(path) {
	var _result$parts;
	const result = picomatch.scan(path, splitPatternOptions);
	return ((_result$parts = result.parts) === null || _result$parts === void 0 ? void 0 : _result$parts.length) ? result.parts : [path];
}
const ESCAPED_WIN32_BACKSLASHES = /\\(?![()[\]{}!+@])/g;
function convertPosixPathToPattern(path) {
	return escapePosixPath(path);
}
function convertWin32PathToPattern(path) {
	return escapeWin32Path(path).replace(ESCAPED_WIN32_BACKSLASHES, "/");
}
/**
* Converts a path to a pattern depending on the platform.
* Identical to {@link escapePath} on POSIX systems.
* @see {@link https://superchupu.dev/tinyglobby/documentation#convertPathToPattern}
*/
/* node:coverage ignore next 3 */
const convertPathToPattern = (/* unused pure expression or super */ null && (isWin ? convertWin32PathToPattern : convertPosixPathToPattern));
const POSIX_UNESCAPED_GLOB_SYMBOLS = /(?<!\\)([()[\]{}*?|]|^!|[!+@](?=\()|\\(?![()[\]{}!*+?@|]))/g;
const WIN32_UNESCAPED_GLOB_SYMBOLS = /(?<!\\)([()[\]{}]|^!|[!+@](?=\())/g;
const escapePosixPath = (path) => path.replace(POSIX_UNESCAPED_GLOB_SYMBOLS, "\\$&");
const escapeWin32Path = (path) => path.replace(WIN32_UNESCAPED_GLOB_SYMBOLS, "\\$&");
/**
* Escapes a path's special characters depending on the platform.
* @see {@link https://superchupu.dev/tinyglobby/documentation#escapePath}
*/
/* node:coverage ignore next */
const escapePath = isWin ? escapeWin32Path : escapePosixPath;
/**
* Checks if a pattern has dynamic parts.
*
* Has a few minor differences with [`fast-glob`](https://github.com/mrmlnc/fast-glob) for better accuracy:
*
* - Doesn't necessarily return `false` on patterns that include `\`.
* - Returns `true` if the pattern includes parentheses, regardless of them representing one single pattern or not.
* - Returns `true` for unfinished glob extensions i.e. `(h`, `+(h`.
* - Returns `true` for unfinished brace expansions as long as they include `,` or `..`.
*
* @see {@link https://superchupu.dev/tinyglobby/documentation#isDynamicPattern}
*/
function isDynamicPattern(pattern, options) {
	if ((options === null || options === void 0 ? void 0 : options.caseSensitiveMatch) === false) return true;
	const scan = picomatch.scan(pattern);
	return scan.isGlob || scan.negated;
}
function log(...tasks) {
	console.log(`[tinyglobby ${(/* @__PURE__ */ new Date()).toLocaleTimeString("es")}]`, ...tasks);
}
function ensureStringArray(value) {
	return typeof value === "string" ? [value] : value !== null && value !== void 0 ? value : [];
}
//#endregion
//#region src/patterns.ts
const PARENT_DIRECTORY = /^(\/?\.\.)+/;
const ESCAPING_BACKSLASHES = /\\(?=[()[\]{}!*+?@|])/g;
function normalizePattern(pattern, opts, props, isIgnore) {
	var _PARENT_DIRECTORY$exe;
	const cwd = opts.cwd;
	let result = pattern;
	if (pattern[pattern.length - 1] === "/") result = pattern.slice(0, -1);
	if (result[result.length - 1] !== "*" && opts.expandDirectories) result += "/**";
	const escapedCwd = escapePath(cwd);
	result = (0,external_path_namespaceObject.isAbsolute)(result.replace(ESCAPING_BACKSLASHES, "")) ? external_path_namespaceObject.posix.relative(escapedCwd, result) : external_path_namespaceObject.posix.normalize(result);
	const parentDir = (_PARENT_DIRECTORY$exe = PARENT_DIRECTORY.exec(result)) === null || _PARENT_DIRECTORY$exe === void 0 ? void 0 : _PARENT_DIRECTORY$exe[0];
	const parts = splitPattern(result);
	if (parentDir) {
		const n = (parentDir.length + 1) / 3;
		let i = 0;
		const cwdParts = escapedCwd.split("/");
		while (i < n && parts[i + n] === cwdParts[cwdParts.length + i - n]) {
			result = result.slice(0, (n - i - 1) * 3) + result.slice((n - i) * 3 + parts[i + n].length + 1) || ".";
			i++;
		}
		const potentialRoot = external_path_namespaceObject.posix.join(cwd, parentDir.slice(i * 3));
		if (potentialRoot[0] !== "." && props.root.length > potentialRoot.length) {
			props.root = ensureNonDriveRelativePath(potentialRoot);
			props.depthOffset = -n + i;
		}
	}
	if (!isIgnore && props.depthOffset >= 0) {
		var _props$commonPath;
		(_props$commonPath = props.commonPath) !== null && _props$commonPath !== void 0 || (props.commonPath = parts);
		const newCommonPath = [];
		const length = Math.min(props.commonPath.length, parts.length);
		for (let i = 0; i < length; i++) {
			const part = parts[i];
			if (part === "**" && !parts[i + 1]) {
				newCommonPath.pop();
				break;
			}
			if (i === parts.length - 1 || part !== props.commonPath[i] || isDynamicPattern(part)) break;
			newCommonPath.push(part);
		}
		props.depthOffset = newCommonPath.length;
		props.commonPath = newCommonPath;
		props.root = ensureNonDriveRelativePath(newCommonPath.length > 0 ? external_path_namespaceObject.posix.join(cwd, ...newCommonPath) : cwd);
	}
	return result;
}
function processPatterns(options, patterns, props) {
	const matchPatterns = [];
	const ignorePatterns = [];
	for (const pattern of options.ignore) {
		if (!pattern) continue;
		if (pattern[0] !== "!" || pattern[1] === "(") ignorePatterns.push(normalizePattern(pattern, options, props, true));
	}
	for (const pattern of patterns) {
		if (!pattern) continue;
		if (pattern[0] !== "!" || pattern[1] === "(") matchPatterns.push(normalizePattern(pattern, options, props, false));
		else if (pattern[1] !== "!" || pattern[2] === "(") ignorePatterns.push(normalizePattern(pattern.slice(1), options, props, true));
	}
	return {
		match: matchPatterns,
		ignore: ignorePatterns
	};
}
//#endregion
//#region src/crawler.ts
function buildCrawler(options, patterns) {
	const cwd = options.cwd;
	const props = {
		root: cwd,
		depthOffset: 0
	};
	const processed = processPatterns(options, patterns, props);
	if (options.debug) log("internal processing patterns:", processed);
	const { absolute, caseSensitiveMatch, debug, dot, followSymbolicLinks, onlyDirectories } = options;
	const root = props.root.replace(BACKSLASHES, "");
	const matchOptions = {
		dot,
		nobrace: options.braceExpansion === false,
		nocase: !caseSensitiveMatch,
		noextglob: options.extglob === false,
		noglobstar: options.globstar === false,
		posix: true
	};
	const matcher = picomatch(processed.match, matchOptions);
	const ignore = picomatch(processed.ignore, matchOptions);
	const partialMatcher = getPartialMatcher(processed.match, matchOptions);
	const format = buildFormat(cwd, root, absolute);
	const excludeFormatter = absolute ? format : buildFormat(cwd, root, true);
	const excludePredicate = (_, p) => {
		const relativePath = excludeFormatter(p, true);
		return relativePath !== "." && !partialMatcher(relativePath) || ignore(relativePath);
	};
	let maxDepth;
	if (options.deep !== void 0) maxDepth = Math.round(options.deep - props.depthOffset);
	const crawler = new Builder({
		filters: [debug ? (p, isDirectory) => {
			const path = format(p, isDirectory);
			const matches = matcher(path) && !ignore(path);
			if (matches) log(`matched ${path}`);
			return matches;
		} : (p, isDirectory) => {
			const path = format(p, isDirectory);
			return matcher(path) && !ignore(path);
		}],
		exclude: debug ? (_, p) => {
			const skipped = excludePredicate(_, p);
			log(`${skipped ? "skipped" : "crawling"} ${p}`);
			return skipped;
		} : excludePredicate,
		fs: options.fs,
		pathSeparator: "/",
		relativePaths: !absolute,
		resolvePaths: absolute,
		includeBasePath: absolute,
		resolveSymlinks: followSymbolicLinks,
		excludeSymlinks: !followSymbolicLinks,
		excludeFiles: onlyDirectories,
		includeDirs: onlyDirectories || !options.onlyFiles,
		maxDepth,
		signal: options.signal
	}).crawl(root);
	if (options.debug) log("internal properties:", {
		...props,
		root
	});
	return [crawler, cwd !== root && !absolute && buildRelative(cwd, root)];
}
//#endregion
//#region src/index.ts
function formatPaths(paths, mapper) {
	if (mapper) for (let i = paths.length - 1; i >= 0; i--) paths[i] = mapper(paths[i]);
	return paths;
}
const defaultOptions = {
	caseSensitiveMatch: true,
	debug: !!process.env.TINYGLOBBY_DEBUG,
	expandDirectories: true,
	followSymbolicLinks: true,
	onlyFiles: true
};
function getOptions(options) {
	const opts = Object.assign({}, options);
	for (const key in defaultOptions) if (opts[key] === void 0) Object.assign(opts, { [key]: defaultOptions[key] });
	opts.cwd = (opts.cwd instanceof URL ? (0,external_url_namespaceObject.fileURLToPath)(opts.cwd) : (0,external_path_namespaceObject.resolve)(opts.cwd || process.cwd())).replace(BACKSLASHES, "/");
	opts.ignore = ensureStringArray(opts.ignore);
	opts.fs && (opts.fs = {
		readdir: opts.fs.readdir || external_fs_namespaceObject.readdir,
		readdirSync: opts.fs.readdirSync || external_fs_namespaceObject.readdirSync,
		realpath: opts.fs.realpath || external_fs_namespaceObject.realpath,
		realpathSync: opts.fs.realpathSync || external_fs_namespaceObject.realpathSync,
		stat: opts.fs.stat || external_fs_namespaceObject.stat,
		statSync: opts.fs.statSync || external_fs_namespaceObject.statSync
	});
	if (opts.debug) log("globbing with options:", opts);
	return opts;
}
function getCrawler(globInput, inputOptions = {}) {
	var _ref;
	if (globInput && (inputOptions === null || inputOptions === void 0 ? void 0 : inputOptions.patterns)) throw new Error("Cannot pass patterns as both an argument and an option");
	const isModern = isReadonlyArray(globInput) || typeof globInput === "string";
	const patterns = ensureStringArray((_ref = isModern ? globInput : globInput.patterns) !== null && _ref !== void 0 ? _ref : "**/*");
	const options = getOptions(isModern ? inputOptions : globInput);
	return patterns.length > 0 ? buildCrawler(options, patterns) : [];
}
async function glob(globInput, options) {
	const [crawler, relative] = getCrawler(globInput, options);
	return crawler ? formatPaths(await crawler.withPromise(), relative) : [];
}
function globSync(globInput, options) {
	const [crawler, relative] = getCrawler(globInput, options);
	return crawler ? formatPaths(crawler.sync(), relative) : [];
}
//#endregion


;// CONCATENATED MODULE: ./build/js/app/find-files.js
// Patterns to files. A folder that cannot be read, such as a database's volume, is passed over.



const PROFILE_FILE = 'docker-test-profile.json';
const PROFILES_IN_FOLDER = '**/docker-test-profile{,-*}.json';
const NEVER_SEARCHED = ['node_modules', '.git'];
const TRACE_SUFFIX = '.trace.json';
function tryStat(path) {
    try {
        return (0,external_node_fs_namespaceObject.statSync)(path);
    }
    catch {
        return undefined;
    }
}
/** The absolute paths that match a pattern from the folder `cwd`. */
function walk(pattern, cwd, { ignore = [], onlyFiles = true } = {}) {
    return globSync(process.platform === 'win32' ? pattern.replaceAll('\\', '/') : pattern, {
        cwd,
        ignore: [...ignore, ...NEVER_SEARCHED.map((name) => `**/${name}/**`)],
        absolute: true,
        dot: true,
        onlyFiles,
        expandDirectories: false,
        // A link may lead anywhere, so a search of all depths stays off them.
        followSymbolicLinks: !pattern.includes('**'),
    }).map((path) => (0,external_node_path_namespaceObject.resolve)(path));
}
/** Leaves our own earlier output out of a search's matches: it would bring back what was in files that are gone. */
function withoutOutput(files, { outputDirectory }) {
    const isOutput = (path) => (0,external_node_path_namespaceObject.dirname)(path) === outputDirectory && (0,external_node_path_namespaceObject.basename)(path) === PROFILE_FILE;
    return files.filter((file) => !isOutput(file) && !file.endsWith(TRACE_SUFFIX));
}
/** The profiles in a folder that was named outright. One that holds nothing but our output is a request to read it. */
function findProfilesInFolder(folder, search, ignore = []) {
    const profiles = walk(PROFILES_IN_FOLDER, folder, { ignore });
    const others = withoutOutput(profiles, search);
    return others.length > 0 ? others : profiles;
}
/** Sorts the paths, and keeps one for each file however many links lead to it. */
function distinctFiles(paths) {
    return [...new Map(paths.toSorted().map((path) => [realPath(path), path])).values()];
}
/** A file that is named outright is always returned, even if it is missing, so that the reader can say so. */
function findFiles(search) {
    const { patterns, directory } = search;
    const ignore = patterns.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1));
    const found = patterns.flatMap((pattern) => {
        if (pattern.startsWith('!'))
            return [];
        const path = (0,external_node_path_namespaceObject.resolve)(directory, pattern);
        const stat = tryStat(path);
        if (stat?.isDirectory())
            return findProfilesInFolder(path, search, ignore);
        if (stat || !isDynamicPattern(pattern))
            return [path];
        return withoutOutput(walk(pattern, directory, { ignore }), search);
    });
    return distinctFiles(found);
}
function realPath(path) {
    return tryStat(path) ? (0,external_node_fs_namespaceObject.realpathSync)(path) : path;
}
/** When a file last changed, in milliseconds since 1970. Unlike its time of modification, no program can set that back. */
function changedAt(path) {
    return tryStat(path)?.ctimeMs ?? 0;
}
/** Changes when the file is written, even with the same content. */
function fileVersion(path) {
    const stat = tryStat(path);
    return stat && `${stat.ino} ${stat.size} ${stat.mtimeMs} ${stat.ctimeMs}`;
}

;// CONCATENATED MODULE: ./build/js/app/repository.js


const LARGEST_SOURCE_BYTES = 1 << 20;
/** A source file of the suite, if it is still there. */
function readSource(path) {
    try {
        const stat = (0,external_node_fs_namespaceObject.statSync)(path);
        return stat.isFile() && stat.size <= LARGEST_SOURCE_BYTES ? (0,external_node_fs_namespaceObject.readFileSync)(path, 'utf8') : undefined;
    }
    catch {
        return undefined;
    }
}
/** What published paths are relative to: the repository's root, or the folder itself where there is none. */
function repositoryRoot(directory) {
    const start = (0,external_node_fs_namespaceObject.realpathSync)(directory);
    for (let folder = start;; folder = (0,external_node_path_namespaceObject.dirname)(folder)) {
        if ((0,external_node_fs_namespaceObject.existsSync)((0,external_node_path_namespaceObject.join)(folder, '.git')))
            return folder;
        if (folder === (0,external_node_path_namespaceObject.dirname)(folder))
            return start;
    }
}

;// CONCATENATED MODULE: ./build/js/app/collect.js
// Gathers the facts: from the journal of a run, and from profile files.












const SNAPSHOT_FILE = 'files-before.json';
function matchingFiles(options, host) {
    const directory = options['working-directory'];
    // We never set this variable, since every worker would overwrite one file. The user may have.
    const pluginFile = suiteEnvironment(options, host).HERMES_DOCKER_PROFILE_OUT;
    const extra = pluginFile && fileVersion((0,external_node_path_namespaceObject.resolve)(directory, pluginFile)) ? [pluginFile] : [];
    return host.findFiles({
        patterns: [...options.path, ...extra],
        directory,
        outputDirectory: options['output-directory'],
    });
}
function read(paths, options, host) {
    return readFiles(paths, options['working-directory'], redactorFor(options, host), host.progress);
}
function snapshotFiles(paths) {
    return Object.fromEntries(paths.map((path) => [path, fileVersion(path)]));
}
async function takeSnapshot(options, host) {
    return snapshotFiles(await matchingFiles(options, host));
}
/** Keeps it in the workspace, for a `post` step that has to collect in our place. */
function saveSnapshot(workspace, snapshot) {
    workspace.tryInstall(SNAPSHOT_FILE, JSON.stringify(snapshot));
}
function loadSnapshot(workspace) {
    try {
        return parse(record(string(), string()), JSON.parse((0,external_node_fs_namespaceObject.readFileSync)(workspace.path(SNAPSHOT_FILE), 'utf8')));
    }
    catch {
        return undefined;
    }
}
/** Stands in for a snapshot that failed, by the files' times. Those are less sure, as a disk may have its own clock. */
function inferSnapshot(paths, lines) {
    const startedAt = Date.parse(lines.find((line) => line.k === 'suite')?.started_at ?? '');
    return snapshotFiles(paths.filter((path) => changedAt(path) < startedAt));
}
/** Also retires the workspace, since its journal holds unmasked commands. */
async function collectRun(run, options, host) {
    const workspace = new Workspace(run.directory, run.ownLines);
    const snapshot = run.before ?? loadSnapshot(workspace);
    let lines;
    try {
        lines = parseJournal(workspace.lines());
    }
    finally {
        workspace.retire();
    }
    const matching = await matchingFiles(options, host);
    const before = snapshot ?? inferSnapshot(matching, lines);
    // A file that was missing before and still is has not changed either.
    const fresh = matching.filter((path) => before[path] !== fileVersion(path));
    const stale = matching.filter((path) => before[path] !== undefined && before[path] === fileVersion(path));
    const files = read(fresh, options, host);
    const imported = merge([
        ...files.profiles.map(({ profile }) => profile),
        { ...emptyProfile(), problems: files.problems },
    ]);
    const recorded = readJournal(lines, {
        root: repositoryRoot(options['working-directory']),
        label: labelFor(options, host),
        redactor: redactorFor(options, host),
        readSource: readSource,
        results: files.results,
    });
    return {
        profile: merge([claimCalls(recorded, imported.tests), imported]),
        ran: true,
        files: { found: files.found, read: files.read, stale: stale.length },
    };
}
async function collectFiles(options, host) {
    const files = read(await matchingFiles(options, host), options, host);
    const merged = merge([
        mergeFiles(files, redactorFor(options, host)),
        { ...emptyProfile(), problems: files.problems },
    ]);
    const runs = merged.runs.length > 0
        ? merged.runs.map((run) => ({ ...run, arch: options.arch ?? run.arch }))
        : [unrecordedRun(labelFor(options, host))];
    return { profile: { ...merged, runs }, ran: false, files: { found: files.found, read: files.read, stale: 0 } };
}

;// CONCATENATED MODULE: ./build/js/analysis/breakdown.js
// Where the elapsed time went. An instant goes to the first of docker, sleep and other test code that was going on.


/** Starts are known to a clock tick under bats, so a shorter overlap is not running side by side. */
const SHORTEST_OVERLAP_S = 0.02;
function computeBreakdown(entries, elapsed) {
    const calls = toIntervals(entries.flatMap((entry) => listActivities(entry, 'call').filter((call) => !call.stream)));
    const sleeps = toIntervals(entries.flatMap((entry) => listActivities(entry, 'sleep')));
    const spans = toIntervals(entries.flatMap((entry) => (entry.role === 'collection' ? [] : (entry.spans ?? []))));
    const docker = busyTime(calls);
    const waiting = busyTime([...calls, ...sleeps]);
    const explained = busyTime([...calls, ...sleeps, ...spans]);
    const lasting = spans
        .map(({ start, end }) => ({ start: start + SHORTEST_OVERLAP_S, end }))
        .filter(({ start, end }) => start < end);
    return {
        elapsed,
        docker,
        sleep: Math.max(0, waiting - docker),
        testCode: spans.length > 0 ? Math.max(0, explained - waiting) : undefined,
        rest: Math.max(0, elapsed - explained),
        sleepBusy: busyTime(sleeps),
        workers: spans.length > 0 ? Math.max(1, peakOverlap(lasting)) : undefined,
    };
}

;// CONCATENATED MODULE: ./build/js/analysis/patterns/index.js
// What the rules work from.




/** A name may be used again. Each container has it until the next one is created. */
function indexNameIntervals(holders) {
    const inOrder = holders.map(({ container }) => container).sort((a, b) => a.created_s - b.created_s);
    return new IntervalIndex(inOrder.map((container, index) => ({
        container,
        start: container.created_s,
        end: inOrder[index + 1]?.created_s ?? Infinity,
    })));
}
class Patterns {
    workers;
    sequences;
    polls;
    run;
    containers;
    pollsByMember = new Map();
    containersByName = new Map();
    creators = new Map();
    constructor(profile, workers) {
        this.workers = workers;
        this.run = profile.runs[0];
        this.containers = profile.containers;
        this.sequences = new Sequences([...profile.tests, ...profile.shared]);
        this.polls = findPolls(this.sequences);
        for (const poll of this.polls)
            for (const placed of [...poll.sleeps, ...poll.probes])
                this.pollsByMember.set(placed, poll);
        const names = profile.containers.flatMap((container) => [container.id, container.name].map((name) => ({ name, container })));
        for (const [name, holders] of groupBy(names, (one) => one.name))
            this.containersByName.set(name, indexNameIntervals(holders));
        for (const placed of this.sequences.callsThat('creates')) {
            for (const target of placed.activity.targets ?? [])
                this.creators.set(target, placed);
        }
    }
    findPoll(placed) {
        return this.pollsByMember.get(placed);
    }
    findContainers({ activity, end }) {
        const found = (activity.targets ?? []).flatMap((target) => this.containersByName.get(target)?.at(end)[0]?.container ?? []);
        return [...new Set(found)];
    }
    findCreator(container) {
        return this.creators.get(container.id);
    }
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/claimed-time.js
// The seconds that findings have taken, so that none is promised twice.


class ClaimedTime {
    taken = new Map();
    unclaimedSeconds(stretches) {
        return sumBy(groupBy(stretches, ({ entry }) => entry), ([entry, own]) => {
            const taken = this.taken.get(entry);
            const index = taken && (taken.index ??= new IntervalIndex(union(taken.intervals)));
            return sumBy(union(own), (wanted) => {
                const overlap = ({ start, end }) => Math.min(end, wanted.end) - Math.max(start, wanted.start);
                return wanted.end - wanted.start - sumBy(index?.overlapping(wanted) ?? [], overlap);
            });
        });
    }
    claim(stretches) {
        for (const [entry, own] of groupBy(stretches, (stretch) => stretch.entry)) {
            this.taken.set(entry, { intervals: (this.taken.get(entry)?.intervals ?? []).concat(own) });
        }
    }
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/emulation.js


/** What an engine usually runs without an emulator, beside its own architecture. */
const ALSO_NATIVE = new Map([
    ['amd64', '386'],
    ['arm64', 'arm'],
]);
function emulation(patterns) {
    const engine = patterns.run?.engine_arch;
    if (engine === undefined)
        return [];
    const foreign = patterns.containers.filter(({ architecture = engine }) => architecture !== engine && architecture !== ALSO_NATIVE.get(engine));
    return [...groupBy(foreign, ({ image }) => image)].map(([image, same]) => ({
        rule: 'emulation',
        title: `Use an image of ${quote(image)} that is built for ${quote(engine)}`,
        location: same[0].location,
        evidence: `${pluralize(same.length, 'container')} came from an image for ${quote(same[0].architecture ?? '')}, which this engine has to emulate.`,
        fix: "Build or pull it for the runner's platform and drop any `--platform`, or run this leg on a runner of the image's architecture.",
        stretches: same.flatMap((container) => patterns.findCreator(container) ?? []),
        size: { kind: 'not_sized' },
    }));
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/fixed-sleep.js





/** Node's timers may fire a millisecond early. */
const LONG_SLEEP_S = 0.498;
function fixedSleep(patterns) {
    // A poll whose first probe we cannot see looks fixed when it sleeps only once, but its line gives it away.
    const all = patterns.sequences.all().filter(isSleep);
    const isPolling = (sleep) => sleep.activity.polling ?? patterns.findPoll(sleep) !== undefined;
    const pollLines = new Set(all.filter((sleep) => isPolling(sleep) && sleep.activity.caller?.line).map(siteKey));
    const isFixed = (sleep) => !sleep.activity.unfinished && !isPolling(sleep) && !pollLines.has(siteKey(sleep));
    const sleeps = all.filter((sleep) => sleep.activity.duration_s >= LONG_SLEEP_S && isFixed(sleep));
    return [...groupBy(sleeps, sleepSiteKey).values()].map((here) => ({
        rule: 'fixed-sleep',
        title: 'Replace a fixed sleep with a poll',
        location: here[0].activity.caller ?? findLocation(here[0]),
        evidence: `It sleeps for ${text_formatDuration(median(here.map(intervalLength)))}${here.length > 1 ? `, ${pluralize(here.length, 'time')},` : ''} without checking whether it still needs to.`,
        fix: 'Check for what it is waiting for every 0.1 s, with a deadline.',
        stretches: here,
        size: { kind: 'upper_bound' },
    }));
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/health-interval.js



const LONG_INTERVAL_S = 1.5;
const FIX = 'In tests, set a short `interval` (`--health-interval 200ms`) with more retries.';
const FIX_WITH_START_PERIOD = 'Set `start_interval: 200ms` (`--health-start-interval 200ms`). During its `start_period`, `interval` has no effect.';
const WAITS_FOR_HEALTH = new Set(['compose up', 'compose run', 'inspect', 'ps', 'compose ps']);
/** A probe such as an exec or an HTTP request waits for the service itself, whatever its health check says. */
function waitsForHealth(placed, patterns) {
    const call = isSleep(placed) ? patterns.findPoll(placed)?.probes[0] : placed;
    return call !== undefined && isCall(call) && WAITS_FOR_HEALTH.has(call.activity.operation);
}
/** Only while its owner was waiting for it. A health check that nobody waits for costs nothing. */
function waitsFor(container, patterns) {
    const creator = patterns.findCreator(container);
    if (!creator)
        return [];
    const start = container.started_s ?? 0;
    const end = start + (container.time_to_healthy_s ?? 0);
    return patterns.sequences
        .during(creator.entry, { start, end })
        .filter((placed) => waitsForHealth(placed, patterns))
        .map((placed) => ({ entry: placed.entry, start: Math.max(placed.start, start), end: Math.min(placed.end, end) }));
}
function healthInterval(patterns) {
    const late = patterns.containers.filter((container) => container.health_probes === 1 &&
        (container.time_to_healthy_s ?? 0) >= LONG_INTERVAL_S &&
        waitsFor(container, patterns).length > 0);
    const alike = groupBy(late, ({ image, health_start_period = false }) => `${image} ${String(health_start_period)}`);
    return [...alike.values()].map((same) => ({
        rule: 'health-interval',
        title: `Check the health of ${quote(same[0].image)} sooner`,
        location: same[0].location,
        evidence: `${pluralize(same.length, 'container')} passed the very first health check, which came ${text_formatDuration(median(same.map(({ time_to_healthy_s = 0 }) => time_to_healthy_s)))} after the start.`,
        fix: same[0].health_start_period ? FIX_WITH_START_PERIOD : FIX,
        stretches: same.flatMap((container) => waitsFor(container, patterns)),
        size: { kind: 'upper_bound' },
    }));
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/leaked-container.js




function leakedContainer(patterns) {
    // A suite that was ended from outside had no chance to clean up.
    if (patterns.run?.interrupted || patterns.run?.signal)
        return [];
    const leaked = patterns.containers.filter((container) => container.left_running);
    return [...groupBy(leaked, ({ image, location }) => JSON.stringify([image, location])).values()].map((same) => {
        const { image, name, owner, location } = same[0];
        const others = same.length > 1 ? ` and ${pluralize(same.length - 1, 'other')} were` : ' was';
        const creator = patterns.findCreator(same[0]);
        return {
            rule: 'leaked-container',
            title: `Remove the ${quote(image)} ${same.length > 1 ? 'containers that are' : 'container that is'} left running`,
            location: location ?? creator?.entry.location ?? parseLocation(creator?.entry.file),
            evidence: `${quote(name)}, made ${owner === OUTSIDE_ANY_TEST ? owner : `by ${quote(owner)}`},${others} still running when the suite ended.`,
            fix: 'Remove it with `docker rm -f` in a teardown that also runs after a failure. Until then it competes with later tests for CPU and ports.',
            stretches: same.flatMap((container) => patterns.findCreator(container) ?? []),
            size: { kind: 'not_sized' },
        };
    });
}

;// CONCATENATED MODULE: ./build/js/analysis/patterns/boots.js
// Each start of a container or a compose project, with its wait for readiness and its removal.






/** Clients make these between creating a container and using it. */
const PART_OF_A_START = new Set(['start', 'inspect', 'port', 'compose ps', 'compose port']);
/** The engine refused, or the command could not be run. */
const FIRST_DOCKER_ERROR = 125;
function operationOf({ activity }) {
    return activity.operation;
}
/** It starts a container or a whole compose project. */
function isStart(placed) {
    if (!isCall(placed) || !does(operationOf(placed), 'creates'))
        return false;
    return !isCompose(operationOf(placed)) || operationOf(placed) === 'compose up';
}
/** Gives each call to the start that it is about. Without events, an id is unknown and goes to the last unnamed start. */
function groupUsesByStart(sequence) {
    const uses = new Map();
    const named = new Map();
    const last = {};
    const calls = sequence.filter(isCall);
    // Where calls have no order, the starts are put first.
    for (const call of calls.every(isOrdered)
        ? calls
        : calls.toSorted((a, b) => Number(isStart(b)) - Number(isStart(a)))) {
        const { targets = [], operation } = call.activity;
        if (isStart(call)) {
            uses.set(call, []);
            for (const target of targets)
                named.set(target, call);
            if (operation === 'compose up')
                last.compose = call;
            else if (targets.length === 0 && call.activity.detached)
                last.unnamed = call;
            continue;
        }
        const fallback = (target) => (/^[0-9a-f]{12}$/.test(target) ? last.unnamed : undefined);
        const starts = isCompose(operation)
            ? [last.compose]
            : targets.map((target) => named.get(target) ?? fallback(target));
        for (const start of new Set(starts))
            if (start)
                uses.get(start)?.push(call);
    }
    return uses;
}
/** A stop is a removal in a teardown, or where the code that started the container ends with it. */
function findRemoval(uses, start) {
    if (!isOrdered(start))
        return uses.filter((use) => does(operationOf(use), 'removes'));
    const isEnding = (use) => does(operationOf(use), 'removes', 'stops', 'kills') && !does(operationOf(use), 'starts');
    const tail = uses.slice(uses.findLastIndex((use) => !isEnding(use) && use.activity.phase !== 'teardown') + 1);
    const startsAndEndsInOnePlace = tail.every(({ activity }) => activity.phase === start.activity.phase);
    return tail.filter((use) => startsAndEndsInOnePlace || use.activity.phase === 'teardown' || does(operationOf(use), 'removes'));
}
function changes(use) {
    const { operation, argv } = use.activity;
    return does(operation, 'changes', 'stops', 'kills') && !/^(?:GET|HEAD) /.test(argv);
}
/** In a fixture all up to its end is set-up, also waits that we cannot see. Elsewhere it is the first poll or sleep. */
function readyAt(start, patterns) {
    const { entry, activity } = start;
    const sequence = patterns.sequences.of(entry);
    const setUp = entry.spans?.find((span) => span.fixture !== undefined && span.fixture === activity.fixture && contains(toInterval(span), start.start));
    const limit = setUp ? toInterval(setUp).end : Infinity;
    const line = formatLocation(activity.origin);
    let ready = start.end;
    let firstWait;
    for (let index = start.index + 1, placed = sequence[index]; placed && placed.start < limit; placed = sequence[++index]) {
        if (isStart(placed))
            return setUp ? placed.start : ready;
        if (setUp)
            continue;
        if (isCall(placed) && placed.activity.stream) {
            // A wait for a log line ends when its stream does, or, if the client leaves that open, with its next call.
            const next = sequence[index + 1]?.start ?? placed.start;
            if (operationOf(placed) === 'logs')
                ready = Math.max(ready, Math.min(placed.end, next));
            continue;
        }
        const wait = patterns.findPoll(placed) ?? (isSleep(placed) ? placed : undefined);
        firstWait ??= wait;
        const belongs = wait ? wait === firstWait : isCall(placed) && PART_OF_A_START.has(operationOf(placed));
        if (!belongs && (line === undefined || formatLocation(placed.activity.origin) !== line))
            break;
        ready = Math.max(ready, placed.end);
    }
    return setUp ? limit : ready;
}
function describeBoot(start, uses, patterns) {
    const removal = findRemoval(uses, start);
    const others = uses.filter((use) => !removal.includes(use));
    // The API's foreground run ends with its `wait`.
    const waited = others.findLast((use) => ['wait', 'start'].includes(operationOf(use)))?.end ?? start.end;
    const { detached, options = '', argv } = start.activity;
    // SDKs create containers as attached by default, also those that they then start and leave running.
    const isLeftRunning = operationOf(start) === 'create' && !uses.some((use) => does(operationOf(use), 'waits'));
    const throwaway = !detached && !isLeftRunning;
    const until = () => (throwaway ? waited : readyAt(start, patterns));
    const starting = isOrdered(start) ? [{ entry: start.entry, start: start.start, end: until() }] : [start];
    const startsAgain = others.filter((use) => operationOf(use) === 'start').length > Number(operationOf(start) === 'create');
    return {
        start,
        // The options of an attached container leave out its command.
        kind: detached || throwaway ? options : `${options} ${argv}`,
        throwaway,
        stretches: [...starting, ...removal],
        goneAt: isOrdered(start) ? (removal.at(-1)?.end ?? (throwaway ? waited : Infinity)) : Infinity,
        changed: startsAgain || others.some(changes),
    };
}
/** A fixture that is wider than a function shares its container already, and is left out. */
function findBoots(patterns) {
    const comparable = patterns.sequences.callsThat('creates').filter(({ entry, activity }) => {
        const wasRefused = activity.detached ? hasFailed(activity) : (activity.returncode ?? 0) >= FIRST_DOCKER_ERROR;
        const lasts = activity.stream === true || activity.unfinished === true;
        return activity.options !== undefined && !wasRefused && !lasts && entry.role !== 'fixture';
    });
    return [...groupBy(comparable, ({ entry }) => entry)].flatMap(([entry, starts]) => {
        const uses = groupUsesByStart(patterns.sequences.of(entry));
        return starts.flatMap((start) => {
            const own = uses.get(start) ?? [];
            const neverRan = operationOf(start) === 'create' && !own.some((use) => operationOf(use) === 'start');
            // `compose up` on a project that is up already starts nothing.
            const staysUp = operationOf(start) === 'compose up' && !own.some((use) => does(operationOf(use), 'removes'));
            return neverRan || staysUp ? [] : describeBoot(start, own, patterns);
        });
    });
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/repeated-boot.js







/** Without events, a longer `run --rm` is taken to be its command's own time. */
const LONGEST_BARE_BOOT_S = 1;
/** What an exec costs beside a boot, where the suite has none to go by. */
const EXEC_SHARE_OF_BOOT = 0.25;
const CAVEAT = 'This holds for tests that only read; one that changes the container keeps its own.';
function bootSeconds(boot) {
    return sumBy(boot.stretches, intervalLength);
}
/** Each worker keeps one, or as many as one test has up at once: those are a cluster, not repeats. */
function findRepeats(boots) {
    return [...groupBy(boots, ({ start }) => start.entry.worker).values()].flatMap((own) => {
        const atOnce = maxBy(groupBy(own, ({ start }) => start.entry).values(), (together) => peakOverlap(together.map(({ start, goneAt }) => ({ start: start.start, end: goneAt }))));
        return own.toSorted((a, b) => bootSeconds(b) - bootSeconds(a)).slice(Math.max(1, atOnce));
    });
}
function howToShare({ start }) {
    const file = findTestFile(start.entry) ?? '';
    return RUNNERS.find(({ files }) => files?.test(file))?.howToShare ?? 'before the first test';
}
function perTest(boots) {
    const { image } = boots[0].start.activity;
    const subject = image === undefined ? 'The same compose project' : quote(image);
    const each = text_formatDuration(median(boots.map(bootSeconds)));
    return {
        rule: 'repeated-boot',
        title: image === undefined
            ? 'Share one compose project between tests'
            : `Share one ${quote(image)} container between tests`,
        location: findMainLocation(boots.map(({ start }) => start)),
        evidence: `${subject} was started ${pluralize(boots.length, 'time')} with the same options, at ${each} each with its wait and removal.`,
        fix: `Start it once, ${howToShare(boots[0])}. ${CAVEAT}`,
        stretches: findRepeats(boots).flatMap((boot) => boot.stretches),
        size: { kind: 'estimate' },
    };
}
function throwaway(boots, patterns, typicalExec) {
    const shortest = -maxBy(boots, (boot) => -bootSeconds(boot));
    // The command has to run either way. Only what is around it is saved.
    const overheadOf = (boot) => {
        const running = patterns.findContainers(boot.start)[0]?.running_s;
        return running === undefined ? Math.min(shortest, LONGEST_BARE_BOOT_S) : Math.max(0, bootSeconds(boot) - running);
    };
    const overhead = median(boots.map(overheadOf));
    const exec = Math.min(typicalExec || Infinity, overhead * (typicalExec ? 1 : EXEC_SHARE_OF_BOOT));
    const workers = unique(boots.map(({ start }) => start.entry.worker)).length;
    const stretches = boots.map((boot) => ({ ...boot.start, end: boot.start.start + overheadOf(boot) }));
    const image = quote(boots[0].start.activity.image ?? '');
    return {
        rule: 'repeated-boot',
        title: `Run the throwaway commands in one ${image} container`,
        location: findMainLocation(boots.map(({ start }) => start)),
        evidence: `${image} was started ${pluralize(boots.length, 'time')} for one command each, at ${text_formatDuration(overhead)} a boot against ${text_formatDuration(exec)} an exec.`,
        fix: `Start one container ${howToShare(boots[0])}, and \`docker exec\` the commands in it. ${CAVEAT}`,
        stretches,
        size: { kind: 'estimate', less: workers * overhead + boots.length * exec },
    };
}
function repeatedBoot(patterns) {
    const boots = findBoots(patterns).filter((boot) => !boot.changed);
    // Of an API exec's three requests, the start is the one that takes time.
    const execs = patterns.sequences
        .callsThat('execs')
        .filter(({ activity }) => activity.status === undefined || activity.argv.includes('/start'));
    const typicalExec = median(execs.map(intervalLength));
    // A `compose up` in the foreground has no image, and no exec can replace it.
    return [...groupBy(boots, ({ kind }) => kind).values()]
        .filter((same) => same.length > 1 && !(same[0].throwaway && same[0].start.activity.image === undefined))
        .map((same) => (same[0].throwaway ? throwaway(same, patterns, typicalExec) : perTest(same)));
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/repeated-build.js






function repeatedBuild({ sequences }) {
    const builds = sequences
        .callsThat('builds', 'pulls')
        .filter(({ activity }) => activity.options !== undefined && !hasFailed(activity) && !activity.unfinished && !activity.stream);
    return [...groupBy(builds, ({ activity }) => activity.options).values()].flatMap((same) => {
        const { entry, activity } = same[0];
        // A test that builds twice is probably testing the build.
        if (same.length < 2 || (entry.role === 'test' && same.every((build) => build.entry === entry)))
            return [];
        const [verb, done] = does(activity.operation, 'pulls') ? ['Pull', 'pulled'] : ['Build', 'built'];
        const subject = activity.image === undefined ? 'the image' : quote(activity.image);
        const workers = unique(same.map((build) => build.entry.worker)).length;
        const by = workers > 1 ? ` by ${workers} workers` : '';
        return {
            rule: 'repeated-build',
            title: `${verb} ${subject} once`,
            location: findMainLocation(same),
            evidence: `It was ${done} ${pluralize(same.length, 'time')}${by} with the same options, for ${text_formatDuration(sumBy(same, intervalLength))} in all.`,
            fix: `${verb} it in a step before the suite and pass its name in, or once for the session behind a file lock.`,
            // The longest did the real work.
            stretches: same.toSorted((a, b) => intervalLength(b) - intervalLength(a)).slice(1),
            size: { kind: 'estimate' },
        };
    });
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/slow-poll.js







const ADVISED_INTERVAL_S = 0.1;
function lastSleep({ sleeps }) {
    return sleeps.at(-1) ?? sleeps[0];
}
function locatePolls([{ sleeps }]) {
    return sleeps[0].activity.caller ?? findLocation(sleeps[0]);
}
/** No probe ever passed. One that waits for something to go away starts with passes. */
function ranToDeadline({ probes, sleeps }) {
    const answers = probes.filter(({ activity }) => activity.returncode !== null || hasFailed(activity));
    return sleeps.length > 1 && answers.length > 1 && answers.every(({ activity }) => hasFailed(activity));
}
/** Most of a poll is real boot time. What it waited for came, on average, halfway through its last sleep. */
function overshoot(polls) {
    const probe = median(polls.flatMap(({ probes, sleeps }) => sumBy(probes, intervalLength) / (sleeps.length + 1)));
    const interval = text_formatDuration(median(polls.map((poll) => intervalLength(lastSleep(poll)))));
    return {
        rule: 'slow-poll',
        title: 'Poll more often',
        location: locatePolls(polls),
        evidence: `${pluralize(polls.length, 'poll')} slept ${interval} between probes, and so saw a change about half of that late.`,
        fix: `Sleep ${ADVISED_INTERVAL_S} s between probes, and keep the deadline.`,
        stretches: polls.map(lastSleep).map((sleep) => ({ ...sleep, start: (sleep.start + sleep.end) / 2 })),
        size: { kind: 'estimate', less: polls.length * (ADVISED_INTERVAL_S / 2 + probe) },
    };
}
function deadline(polls) {
    const stretches = polls.map((poll) => ({
        ...poll.sleeps[0],
        end: Math.max(lastSleep(poll).end, poll.probes.at(-1)?.end ?? 0),
    }));
    return {
        rule: 'slow-poll',
        title: 'Stop a poll that never succeeds from running to its deadline',
        location: locatePolls(polls),
        evidence: `${pluralize(polls.length, 'poll')} ran for ${text_formatDuration(median(stretches.map(intervalLength)))} and no probe passed.`,
        fix: 'Correct the probe, or give up as soon as the container has exited. To check that something does not happen, wait for a sign that it cannot any more.',
        stretches,
        size: { kind: 'upper_bound' },
    };
}
function slowPoll({ polls }) {
    const finished = polls.filter((poll) => poll.sleeps[0].entry.outcome !== 'unfinished');
    const slow = finished.filter((poll) => !ranToDeadline(poll) && intervalLength(lastSleep(poll)) >= LONG_SLEEP_S);
    const bySite = (some) => [...groupBy(some, ({ sleeps }) => sleepSiteKey(sleeps[0])).values()];
    return [...bySite(finished.filter(ranToDeadline)).map(deadline), ...bySite(slow).map(overshoot)];
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/stop-timeout.js







const DEFAULT_GRACE_S = 10;
/** The times of events are not exact, so a whole grace period can seem this much short. */
const EVENT_JITTER_S = 0.15;
function stopTimeout(patterns) {
    const stops = new IntervalIndex(patterns.containers.flatMap((container) => container.stops.map((stop) => ({ ...toInterval(stop), ...stop, container }))));
    const eventsWereOn = patterns.containers.length > 0;
    const claimed = new Set();
    const waitsOf = (placed) => {
        const { grace_s, operation } = placed.activity;
        const named = patterns.findContainers(placed);
        const confirmed = stops.overlapping(placed).filter(({ container, start }) => {
            const creator = patterns.findCreator(container);
            const isOurs = isCompose(operation)
                ? creator && isCompose(creator.activity.operation) && creator.entry.worker === placed.entry.worker
                : named.includes(container);
            return isOurs && start >= placed.start;
        });
        const mayStop = does(operation, 'may-stop');
        if (mayStop || (eventsWereOn && (named.length > 0 || confirmed.length > 0))) {
            // A `compose up` in the background is still going on while a `compose down` stops its containers.
            const own = confirmed.filter((stop) => stop.killed && !(mayStop && claimed.has(stop)));
            for (const stop of own)
                claimed.add(stop);
            return own.map(({ start, duration_s, grace_s: waited = duration_s, container }) => {
                // A container can have a grace period of its own, always in whole seconds.
                const grace = Math.min(grace_s ?? Infinity, Math.floor(waited + EVENT_JITTER_S));
                return { entry: placed.entry, start, end: start + grace, placed, image: container.image };
            });
        }
        const grace = grace_s ?? DEFAULT_GRACE_S;
        return intervalLength(placed) >= grace
            ? [{ entry: placed.entry, start: placed.start, end: placed.start + grace, placed }]
            : [];
    };
    const waits = [
        ...patterns.sequences.callsThat('stops').filter(({ activity }) => !hasFailed(activity)),
        // Their exit code may be that of the tests which they ran.
        ...patterns.sequences.callsThat('may-stop').filter(({ activity }) => !activity.stream && !activity.unfinished),
    ]
        .flatMap(waitsOf)
        .filter((wait) => intervalLength(wait) > 0);
    return [...groupBy(waits, (wait) => wait.image ?? formatLocation(findLocation(wait.placed))).values()].map((same) => {
        const { image, placed } = same[0];
        // One `compose down` waits for several containers.
        const calls = unique(same.map((wait) => wait.placed));
        const subject = calls.length === 1 ? quote(placed.activity.operation) : pluralize(calls.length, 'stop');
        const vary = same.some((wait) => text_formatDuration(intervalLength(wait)) !== text_formatDuration(intervalLength(same[0])));
        const grace = text_formatDuration(maxBy(same, intervalLength));
        return {
            rule: 'stop-timeout',
            title: `Make ${image === undefined ? 'the container' : quote(image)} exit on SIGTERM`,
            location: findMainLocation(calls),
            evidence: `${subject} sat out a grace period of ${vary ? 'up to ' : ''}${grace}${image === undefined ? '' : ', and the engine then sent SIGKILL'}.`,
            fix: 'Run it with `--init` (`init: true` in compose) or handle the signal. Where the shutdown is not under test, use `docker rm -f`.',
            stretches: same,
            size: { kind: 'estimate' },
        };
    });
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/rules/straggler.js






/** Workers never finish together, so a smaller share of the run is only the usual ragged end. */
const SMALLEST_SHARE = 0.1;
function straggler({ sequences, workers: sideBySide }) {
    const entries = sequences.entries.filter((entry) => entry.spans && entry.role !== 'collection');
    // Tests that are concurrent within one process are not workers.
    const workers = Math.min(sideBySide, unique(entries.map((entry) => entry.worker)).length);
    if (workers < 2 || entries.some((entry) => entry.outcome === 'unfinished'))
        return [];
    const spans = entries.flatMap((entry) => (entry.spans ?? []).map((span) => ({ entry, ...toInterval(span) })));
    const [last] = largest(spans.filter(({ entry }) => entry.role === 'test'), 1, ({ end }) => end);
    const file = last && findTestFile(last.entry);
    if (!last || file === undefined)
        return [];
    const own = spans.filter(({ entry }) => entry.worker === last.entry.worker && findTestFile(entry) === file);
    const othersDone = maxBy(spans.filter(({ entry }) => entry.worker !== last.entry.worker), ({ end }) => end);
    const alone = last.end - Math.max(othersDone, -maxBy(own, ({ start }) => -start));
    const took = maxBy(spans, ({ end }) => end) + maxBy(spans, ({ start }) => -start);
    // No split is finer than one test.
    const even = Math.max(sumBy(spans, intervalLength) / workers, maxBy(entries, (entry) => elapsedSeconds(entry) ?? 0));
    const seconds = Math.min(alone, took - even);
    if (seconds < took * SMALLEST_SHARE)
        return [];
    return [
        {
            rule: 'straggler',
            title: last.entry.file
                ? 'Spread the file that finishes last over the workers'
                : `Spread ${quote(file)} over the workers`,
            location: parseLocation(last.entry.file),
            evidence: `It ran alone for the last ${text_formatDuration(alone)}, so the tests took ${text_formatDuration(took)} where an even split over ${workers} workers takes ${text_formatDuration(even)}.`,
            fix: 'Split the file, hand out tests and not files (`--dist worksteal` in xdist), or start it first.',
            stretches: own,
            size: { kind: 'elapsed', seconds },
        },
    ];
}

;// CONCATENATED MODULE: ./build/js/analysis/findings/index.js
// Runs the rules and ranks what they find by the seconds that it saves.












const SMALLEST_SAVING_S = 1;
/** A second that two rules could claim goes to the earlier, whose figure is the surer one. */
const findings_RULES = [
    stopTimeout,
    repeatedBuild,
    repeatedBoot,
    healthInterval,
    slowPoll,
    fixedSleep,
    straggler,
    emulation,
    leakedContainer,
];
function settleSaving({ size, stretches }, claimed) {
    if (size.kind === 'not_sized')
        return null;
    return roundToMilli(size.kind === 'elapsed' ? size.seconds : claimed.unclaimedSeconds(stretches) - (size.less ?? 0));
}
function runRules(profile, workers) {
    const patterns = new Patterns(profile, workers);
    const claimed = new ClaimedTime();
    const findings = [];
    for (const proposal of findings_RULES.flatMap((rule) => rule(patterns))) {
        const { rule, title, location, evidence, fix, stretches, size } = proposal;
        const saving_s = settleSaving(proposal, claimed);
        if (saving_s !== null && saving_s < SMALLEST_SAVING_S)
            continue;
        const isSummed = size.kind === 'estimate' || size.kind === 'upper_bound';
        if (isSummed)
            claimed.claim(stretches);
        const saving_kind = size.kind === 'elapsed' ? 'estimate' : size.kind;
        const time = size.kind === 'elapsed' ? 'elapsed' : 'summed';
        findings.push({ rule, title, saving_s, saving_kind, time, location, evidence, fix, stretches });
    }
    return findings.sort((a, b) => (b.saving_s ?? 0) - (a.saving_s ?? 0));
}

;// CONCATENATED MODULE: ./build/js/analysis/lanes.js
// Everything that has a start and an end, by worker. The page, the trace and the Mermaid picture all draw this.





/** A longer gap within a phase is a wider fixture or a subtest, and splits the bar. */
const LONGEST_GAP_S = 0.002;
/** Between two phases the runner also writes its report. */
const LONGEST_GAP_BETWEEN_PHASES_S = 0.25;
const SLIVER_S = 0.005;
/** How deep a bar lies in its lane: tests hold fixtures, those hold activities, and an activity may have parts. */
function barDepth({ kind, activity }) {
    if (activity)
        return activity.parent === undefined ? 2 : 3;
    return kind === 'fixture' ? 1 : 0;
}
function ownBars(entry) {
    const kind = entry.role === 'test' ? 'test' : 'fixture';
    const bars = [];
    let phase;
    for (const span of entry.spans?.toSorted((a, b) => a.start_s - b.start_s) ?? []) {
        const { start, end } = toInterval(span);
        const last = bars.at(-1);
        const longestGap = kind === 'test' && phase !== span.phase ? LONGEST_GAP_BETWEEN_PHASES_S : LONGEST_GAP_S;
        if (last && start - last.end < longestGap)
            last.end = Math.max(last.end, end);
        else
            bars.push({ kind, name: entry.name, entry, start, end });
        phase = span.phase;
    }
    return bars;
}
function activityBar(activity, entry) {
    return { kind: activity.kind, name: kindOf(activity).name(activity), entry, activity, ...toInterval(activity) };
}
function listBars(entry) {
    const fixtures = (entry.role === 'test' ? (entry.spans ?? []) : []).flatMap((span) => span.fixture === undefined ? [] : [{ kind: 'fixture', name: span.fixture, entry, ...toInterval(span) }]);
    const timed = entry.activities.filter(({ start_s }) => start_s !== undefined);
    return [...ownBars(entry), ...fixtures, ...timed.map((activity) => activityBar(activity, entry))];
}
function inOrder(bars) {
    return bars.sort((a, b) => a.start - b.start || barDepth(a) - barDepth(b) || b.end - a.end);
}
/** What has no start time is on no lane. */
function buildLanes(profile) {
    const workers = [...groupBy(listEntries(profile), (entry) => entry.worker)]
        .map(([worker, entries]) => ({ name: worker ?? 'suite', bars: inOrder(entries.flatMap(listBars)) }))
        .filter(({ bars }) => bars.length > 0)
        .sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
    const containers = profile.containers.map((container) => {
        const { name, created_s, lifetime_s } = container;
        return { kind: 'container', name, container, start: created_s, end: created_s + lifetime_s };
    });
    return containers.length > 0 ? [...workers, { name: 'containers', bars: inOrder(containers) }] : workers;
}
/** A wider fixture cuts a sliver off its test's bar, which a reader would take for the whole test. */
function withoutSlivers(bars) {
    const isOwn = ({ name, entry, activity }) => !activity && name === entry?.name;
    const isShort = ({ start, end }) => end - start < SLIVER_S;
    const drawn = new Set(bars.filter((bar) => isOwn(bar) && !isShort(bar)).map(({ entry }) => entry));
    return bars.filter((bar) => !(isOwn(bar) && isShort(bar) && drawn.has(bar.entry)));
}
/** For pictures. They do without a process that only hands out tests, but keep a worker that got no test. */
function keepWorthDrawing(lanes) {
    const isWorker = ({ name }) => RUNNERS.some(({ workerName }) => workerName?.test(name));
    const hasWorkers = lanes.some(isWorker);
    const isController = (lane) => hasWorkers &&
        !isWorker(lane) &&
        lane.bars.every(({ entry, activity }) => !activity && entry?.role === 'collection');
    return lanes.filter((lane) => !isController(lane)).map(({ name, bars }) => ({ name, bars: withoutSlivers(bars) }));
}

;// CONCATENATED MODULE: ./build/js/analysis/analysis.js
// Everything that the reports say, derived once from the facts.








function computeCallCoverage(entries, totals, run) {
    if (run?.unexplained_containers)
        return totals.call.count > 0 ? 'some' : 'none';
    return entries.length === 0 && run?.recorders.includes('cli') ? 'all' : computeCoverage(entries, 'call');
}
function analyse(facts) {
    const profile = asOneRun(facts);
    const [run] = profile.runs;
    const entries = listEntries(profile);
    const totals = computeTotals(entries);
    const breakdown = typeof run?.elapsed_s === 'number' ? computeBreakdown(entries, run.elapsed_s) : undefined;
    return {
        facts,
        profile,
        run,
        entries,
        totals,
        coverage: { ...byKind((kind) => computeCoverage(entries, kind)), call: computeCallCoverage(entries, totals, run) },
        breakdown,
        findings: runRules(profile, breakdown?.workers ?? 1),
        lanes: buildLanes(profile),
        partial: profile.problems.some((problem) => problem.code === PARTIAL),
    };
}

;// CONCATENATED MODULE: ./build/js/analysis/compare/matrix.js
// One suite on several machines: which tests differ most, and why.





const SMALLEST_GAP_S = 0.05;
/** Elapsed time varies this much between runs of one suite on one machine. */
const SAME_SPEED = 1.1;
/** Neither machine is the earlier one. */
function matrix_explain(slower, faster) {
    return findCause(faster, slower, 1).explanation.replace(/, was (?=[^`]*$)/, ', against ');
}
function findDifference(measures) {
    const ran = measures.filter((measure) => measure !== undefined);
    const [[slowest], [fastest]] = [largest(ran, 1, ({ cost }) => cost), largest(ran, 1, ({ cost }) => -cost)];
    if (!slowest || !fastest || slowest.cost < Math.max(fastest.cost + SMALLEST_GAP_S, fastest.cost * SAME_SPEED))
        return [];
    const { name, kind, cost } = slowest;
    const seconds = measures.map((measure) => measure?.cost);
    return [{ name, kind, seconds, gap: cost - fastest.cost, explanation: matrix_explain(slowest, fastest) }];
}
function findDifferences(profiles) {
    const comparable = findComparable(profiles);
    const columns = profiles.map((profile) => measureProfile(profile, comparable));
    const keys = new Set(columns.flatMap((measures) => [...measures.keys()]));
    return [...keys]
        .flatMap((key) => findDifference(columns.map((measures) => measures.get(key))))
        .sort((a, b) => b.gap - a.gap);
}
/** Undefined if tests and fixtures do not account for half of the `gap`, in seconds. */
function explainGap(slower, faster, gap) {
    const comparable = findComparable([slower, faster]);
    const [slow, fast] = [measureProfile(slower, comparable), measureProfile(faster, comparable)];
    const [slowWhole, fastWhole] = [addMeasures([...slow.values()], ''), addMeasures([...fast.values()], '')];
    const explained = slowWhole.cost - fastWhole.cost;
    if (explained < gap / 2)
        return undefined;
    const ownTests = (own, other) => [...own].flatMap(([key, measure]) => (measure.kind === 'test' && !other.has(key) ? measure : []));
    const extra = ownTests(slow, fast);
    const extraCost = sumBy(extra, ({ cost }) => cost) - sumBy(ownTests(fast, slow), ({ cost }) => cost);
    if (extraCost > explained / 2)
        return `${pluralize(extra.length, 'test')} that the other did not run`;
    return matrix_explain(slowWhole, fastWhole);
}

;// CONCATENATED MODULE: ./build/js/report/document.js
// A report as blocks, with no markup. Markdown, the terminal and the page each render it, and each escapes it.


const LONGEST_CODE = 160;
const BAR_CELLS = 12;
function code(text) {
    return { code: truncate(text, LONGEST_CODE) };
}
/** A message in which `backticks` mark code. */
function document_message(text) {
    return text.split('`').flatMap((piece, index) => (piece === '' ? [] : index % 2 === 1 ? { code: piece } : piece));
}
function paragraph(...text) {
    return { kind: 'paragraph', text };
}
function inlines(text) {
    return Array.isArray(text) ? text : [text];
}
function drawShareBar(share) {
    const filled = Math.round(share * BAR_CELLS);
    return `${'█'.repeat(filled)}${'░'.repeat(BAR_CELLS - filled)} ${formatPercent(share)}`;
}
function plainText(inline) {
    if (typeof inline === 'string')
        return inline;
    if ('code' in inline)
        return inline.code;
    if ('strong' in inline)
        return inline.strong;
    if ('share' in inline)
        return drawShareBar(inline.share);
    return 'place' in inline ? formatLocation(inline.place) : inline.link;
}
/** No items give no table, and a column that is empty in every row is left out. */
function table(items, columns) {
    const filled = columns
        .filter((column) => column !== false)
        .map(({ cell, ...column }) => ({ column, cells: items.map(cell) }))
        .filter(({ cells }) => cells.some((cell) => inlines(cell).some((inline) => inline !== '')));
    const rows = items.map((_, row) => filled.map(({ cells }) => cells[row] ?? ''));
    return rows.length > 0 ? [{ kind: 'table', columns: filled.map(({ column }) => column), rows }] : [];
}
function section(title, blocks) {
    return blocks.length > 0 ? [{ kind: 'heading', text: title }, ...blocks] : [];
}
function folded(title, blocks) {
    return blocks.length > 0 ? [{ kind: 'details', title, blocks }] : [];
}
const CONTROL_NAMES = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };
/** Spells out characters that would break a line, move the cursor or reverse the text. */
function escapeControls(text) {
    return text.replace(/[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, (character) => CONTROL_NAMES[character] ?? `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
function escapeHtml(text) {
    return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

;// CONCATENATED MODULE: ./build/js/report/sections/baseline.js


const SHOWN = 10;
function unitName({ name, kind }) {
    if (kind === 'suite')
        return [name];
    return kind === 'fixture' ? [code(name), ' (fixture)'] : [code(name)];
}
function signed(seconds) {
    return `${seconds < 0 ? '−' : '+'}${text_formatDuration(Math.abs(seconds))}`;
}
function baselineVerdict({ regressions }) {
    return regressions === 0 ? 'No regression' : pluralize(regressions, 'regression');
}
function baselineChange({ before_s, after_s }) {
    const share = before_s > 0 ? ` or ${formatPercent(Math.abs(after_s - before_s) / before_s)}` : '';
    return signed(after_s - before_s) + share;
}
function sentence(comparison) {
    const { measure, before_s, after_s, baselines, runner_factor: factor } = comparison;
    const basis = baselines === 1 ? 'one run' : `the median of ${baselines} runs`;
    const times = `${text_formatDuration(after_s)} (${baselineChange(comparison)}), against ${text_formatDuration(before_s)} for ${basis}`;
    const speed = `${factor > 1 ? 'slower' : 'faster'} across the board (${factor.toFixed(1)}x the time)`;
    const runner = factor === 1 ? '' : ` This runner was ${speed}, which is allowed for.`;
    return paragraph({ strong: `${baselineVerdict(comparison)}.` }, ` The ${measure} time was ${times}.${runner}`);
}
function baselineDetails(comparison) {
    const { changes, added, removed } = comparison;
    const membership = [
        ...added.slice(0, SHOWN).map((unit) => ({ ...unit, state: 'new' })),
        ...removed.slice(0, SHOWN).map((unit) => ({ ...unit, state: 'removed' })),
    ];
    return [
        sentence(comparison),
        ...table(changes.slice(0, SHOWN), [
            { title: 'Test or fixture', cell: unitName },
            { title: 'Before', numeric: true, optional: true, cell: ({ before_s }) => text_formatDuration(before_s) },
            { title: 'Now', numeric: true, optional: true, cell: ({ after_s }) => text_formatDuration(after_s) },
            { title: 'Change', numeric: true, cell: ({ before_s, after_s }) => signed(after_s - before_s) },
            { title: 'Cause', cell: ({ explanation }) => document_message(explanation) },
        ]),
        ...(changes.length > SHOWN
            ? [paragraph(`The profile has ${pluralize(changes.length - SHOWN, 'more change')}.`)]
            : []),
        ...table(membership, [
            { title: `${added.length} new, ${removed.length} removed`, cell: unitName },
            { title: 'Status', cell: ({ state }) => state },
            { title: 'Time', numeric: true, cell: ({ seconds }) => text_formatDuration(seconds) },
        ]),
    ];
}
function againstBaseline(comparison, leg) {
    if (!comparison)
        return [];
    return section(`${leg === undefined ? 'Against' : `${leg} against`} ${comparison.against}`, baselineDetails(comparison));
}

;// CONCATENATED MODULE: ./build/js/report/sections/cells.js
// Cells that several tables share.




const NOT_MEASURED = 'not measured';
function cells_seconds(value) {
    return value === undefined ? NOT_MEASURED : text_formatDuration(value);
}
function shareBar(part, whole) {
    return { share: whole > 0 ? Math.min(1, part / whole) : 0 };
}
/** A container's id is shown as `docker ps` shows it. */
function shortIds(argv) {
    return argv.replace(/\b([0-9a-f]{12})[0-9a-f]{52}\b/g, '$1');
}
function command(argv) {
    return code(shortIds(argv));
}
function describeResult(activity) {
    return activity.unfinished ? 'unfinished' : (kindOf(activity).failure?.(activity) ?? '');
}
function containerEnd({ killed, left_running, left_behind }) {
    const left = left_running ? 'left running' : left_behind && 'left behind';
    return [killed && 'stop ended in SIGKILL', left].filter(Boolean).join(', ');
}
function entryName(entry) {
    if (entry.role === 'outside' || entry.role === 'collection')
        return [entry.name];
    if (entry.role === 'fixture')
        return [code(entry.name), ` (${entry.scope ?? 'shared'} fixture)`];
    return (entry.attempt ?? 1) > 1 ? [code(entry.name), ` (attempt ${String(entry.attempt)})`] : [code(entry.name)];
}
/** A figure that lacks a part is a lower bound, and with nothing recorded there is no figure. */
function qualify({ entries, totals }, kind, format) {
    if (computeCoverage(entries, kind) === 'all')
        return format(totals[kind]);
    return totals[kind].count > 0 ? `at least ${format(totals[kind])}` : undefined;
}
function waitingColumns() {
    const time = (kind) => (row) => qualify(row, kind, ({ total }) => text_formatDuration(total)) ?? NOT_MEASURED;
    const count = (row) => qualify(row, 'call', (tally) => formatNumber(tally.count)) ?? '';
    return [
        { title: 'Docker', numeric: true, cell: time('call') },
        { title: 'Sleep', numeric: true, cell: time('sleep') },
        { title: 'Calls', numeric: true, optional: true, cell: count },
    ];
}

;// CONCATENATED MODULE: ./build/js/report/sections/findings.js



const findings_SHOWN = 8;
function savingText({ saving_s, saving_kind, time }) {
    if (saving_s === null)
        return 'Not sized';
    const figure = `${saving_kind === 'upper_bound' ? 'at most' : 'about'} ${text_formatDuration(saving_s)}`;
    return `Saves ${figure}${time === 'elapsed' ? ' of elapsed time' : ''}`;
}
function findingLines(finding, saving = savingText(finding)) {
    const where = finding.location ? [', at ', { place: finding.location }] : [];
    return [
        [{ strong: `${saving}:` }, ' ', ...document_message(finding.title), ...where],
        document_message(finding.evidence),
        ['Fix: ', ...document_message(finding.fix)],
    ];
}
function findingsTotal({ findings, breakdown }) {
    const summed = findings.filter(({ saving_s, time }) => saving_s !== null && time === 'summed');
    const seconds = sumBy(summed, ({ saving_s }) => saving_s ?? 0);
    const bound = summed.some(({ saving_kind }) => saving_kind === 'upper_bound') ? 'up to' : 'about';
    const isParallel = (breakdown?.workers ?? 1) > 1;
    const share = breakdown && !isParallel && seconds <= breakdown.elapsed
        ? `, ${formatPercent(seconds / breakdown.elapsed)} of the run`
        : '';
    const sentences = [
        summed.length > 1 && `Together these save ${bound} ${text_formatDuration(seconds)}${share}; no second is counted twice.`,
        summed.length > 0 && isParallel && 'Savings are summed worker time, so the clock gains less.',
        summed.length > 0 &&
            findings.some(({ time }) => time === 'elapsed') &&
            'The one in elapsed time stands apart from the others.',
        summed.length > 0 && '"About" is an estimate, and "at most" an upper bound.',
    ].filter((sentence) => sentence !== false);
    return sentences.length > 0 ? [paragraph(sentences.join(' '))] : [];
}
function whatToChange(analysis) {
    const { findings } = analysis;
    if (findings.length === 0)
        return [];
    const more = findings.length - findings_SHOWN;
    return section('What to change', [
        { kind: 'list', ordered: true, items: findings.slice(0, findings_SHOWN).map((finding) => findingLines(finding)) },
        ...(more > 0 ? [paragraph(`The profile has ${pluralize(more, 'more finding')}.`)] : []),
        ...findingsTotal(analysis),
    ]);
}

;// CONCATENATED MODULE: ./build/js/report/sections/headline.js





const RUNNING_SHOWN = 10;
const NOTICEABLE_STOP_S = 0.1;
function describeVerdict(run) {
    if (run?.interrupted)
        return run.interrupted.reason === 'timeout' ? 'Timed out' : 'Cancelled';
    if (run?.signal)
        return `Killed by ${run.signal}`;
    if (typeof run?.exit_code !== 'number')
        return undefined;
    return run.exit_code === 0 ? 'Passed' : `Failed (exit code ${run.exit_code})`;
}
/** Attempts that went wrong and were followed by another. */
function retried(attempts) {
    const ofOneTest = [...groupBy(attempts, ({ run_id, name }) => `${run_id ?? ''} ${name}`).values()];
    const earlier = ofOneTest.flatMap((own) => own.toSorted((a, b) => (a.attempt ?? 0) - (b.attempt ?? 0)).slice(0, -1));
    return new Set(earlier.filter(({ outcome }) => outcome === 'failed' || outcome === 'unfinished'));
}
function testCount(attempts) {
    const reruns = retried(attempts);
    const tests = attempts.filter((attempt) => !reruns.has(attempt));
    const outcomes = groupBy(tests, (test) => test.outcome);
    const notable = ['failed', 'unfinished', 'skipped'].flatMap((outcome) => {
        const count = outcomes.get(outcome)?.length;
        return count ? [`${formatNumber(count)} ${outcome}`] : [];
    });
    if (reruns.size > 0)
        notable.push(pluralize(reruns.size, 'rerun'));
    return pluralize(tests.length, 'test') + (notable.length > 0 ? ` (${notable.join(', ')})` : '');
}
function headline_sentence({ run, profile, facts, totals, coverage, breakdown, partial }) {
    const { call: docker, sleep } = totals;
    const work = [
        coverage.call !== 'none' && `${text_formatDuration(docker.total)} in ${pluralize(docker.count, 'docker call')}`,
        coverage.sleep !== 'none' && `${text_formatDuration(sleep.total)} in ${pluralize(sleep.count, 'sleep')}`,
    ].filter((part) => part !== false);
    const workers = breakdown?.workers ?? 1;
    const subject = profile.tests.length > 0 ? testCount(profile.tests) : 'The suite';
    const summed = workers > 1 ? `, summed over ${workers} workers that ran side by side` : '';
    // The table below adds up to the whole run, so the time after an interrupt has to be named.
    const stopping = run?.interrupted && breakdown ? breakdown.elapsed - run.interrupted.at_s : 0;
    const hasEntries = profile.tests.length + profile.shared.length > 0;
    const text = [
        work.length > 0 ? `${subject} spent ${formatList(work)}${summed}.` : profile.tests.length > 0 && `${subject}.`,
        stopping >= NOTICEABLE_STOP_S && `Stopping it took another ${text_formatDuration(stopping)}.`,
        breakdown?.workers === 1 && 'One worker ran at a time.',
        facts.runs.length > 1 && `This adds up ${facts.runs.length} runs.`,
        coverage.call === 'none' &&
            (hasEntries || Boolean(run?.unexplained_containers)) &&
            `Docker calls were ${NOT_MEASURED}.`,
        coverage.call === 'some' && `Some docker calls were ${NOT_MEASURED}.`,
        coverage.sleep === 'none' && hasEntries && `Sleep was ${NOT_MEASURED}.`,
        coverage.sleep === 'some' && `Some sleeps were ${NOT_MEASURED}.`,
        partial && 'The totals are partial.',
    ].filter((part) => part !== false);
    if (!breakdown)
        return [text.join(' ')];
    const verdict = describeVerdict(run) ?? 'Ran';
    const joiner = run?.interrupted || run?.signal ? 'after' : verdict === 'Ran' ? 'for' : 'in';
    const elapsed = run?.interrupted?.at_s ?? breakdown.elapsed;
    return [{ strong: `${verdict} ${joiner} ${text_formatDuration(elapsed)}.` }, ` ${text.join(' ')}`];
}
function doing(activity) {
    const kind = kindOf(activity);
    const what = kind.detail ? command(kind.detail(activity)) : `a ${kind.name(activity)}`;
    const where = activity.caller?.path ? [' at ', { place: activity.caller }] : [];
    return [`${text_formatDuration(activity.duration_s)} into `, what, ...where];
}
function stillRunning({ entries, run }) {
    const died = run?.interrupted !== undefined || typeof run?.signal === 'string';
    const items = entries.flatMap((entry) => {
        const open = entry.activities.filter(({ unfinished, stream }) => unfinished && !stream);
        if (entry.outcome !== 'unfinished' && !(died && open.length > 0))
            return [];
        return [[entryName(entry), ...largest(open, 3, (item) => item.duration_s).map(doing)]];
    });
    if (items.length === 0)
        return [];
    const more = items.length > RUNNING_SHOWN ? ` (the first ${RUNNING_SHOWN} of ${formatNumber(items.length)})` : '';
    return [
        paragraph({ strong: `Still running when ${died ? 'the suite ended' : 'its process died'}${more}:` }),
        { kind: 'list', items: items.slice(0, RUNNING_SHOWN) },
    ];
}
function listParts(breakdown, { coverage, totals }) {
    const { docker, sleep, testCode, rest, sleepBusy } = breakdown;
    // Imported sleeps have no start times, so they cannot be placed in the elapsed time.
    const sleepPlaced = coverage.sleep !== 'none' && (sleepBusy > 0 || totals.sleep.count === 0);
    return [
        ['Docker', coverage.call === 'none' ? undefined : docker],
        ['Sleep', sleepPlaced ? sleep : undefined],
        ...(testCode === undefined
            ? [['Unexplained', rest]]
            : [
                ['Other test code', testCode],
                ['Outside tests', rest],
            ]),
    ];
}
function whereTimeWent(analysis) {
    const { breakdown, entries } = analysis;
    if (!breakdown || entries.length === 0)
        return [];
    return table(listParts(breakdown, analysis), [
        { title: 'Where the time went', cell: ([name]) => name },
        { title: 'Elapsed', numeric: true, cell: ([, time]) => (time === undefined ? NOT_MEASURED : text_formatDuration(time)) },
        { title: 'Share', cell: ([, time]) => (time === undefined ? '' : shareBar(time, breakdown.elapsed)) },
    ]);
}
function headline(analysis) {
    return [paragraph(...headline_sentence(analysis)), ...stillRunning(analysis), ...whereTimeWent(analysis)];
}

;// CONCATENATED MODULE: ./build/js/report/sections/problems.js



const problems_SHOWN = 10;
function listMessages(problems, level) {
    const messages = problems
        .filter((problem) => problem.level === level && problem.code !== SUITE_CHANGES)
        .sort((a, b) => Number(b.code === PARTIAL) - Number(a.code === PARTIAL))
        .map((problem) => problem.message);
    const more = `The profile's \`problems\` list has ${pluralize(messages.length - problems_SHOWN, `more ${level}`)}.`;
    return messages.length > problems_SHOWN ? [...messages.slice(0, problems_SHOWN), more] : messages;
}
function warnings(problems) {
    return listMessages(problems, 'warning').map((text) => ({ kind: 'warning', text: document_message(text) }));
}
function notes(problems) {
    const items = listMessages(problems, 'note').map((text) => [document_message(text)]);
    return section('Notes', items.length > 0 ? [{ kind: 'list', items }] : []);
}
/** Only the profile of a suite that failed has this note. */
function suiteChanges(problems) {
    const lines = problems
        .filter(({ code }) => code === SUITE_CHANGES)
        .map((note) => paragraph(...document_message(note.message)));
    const title = 'What the profiler changed for this run, and how to rule it out';
    return lines.length > 0 ? [{ kind: 'details', title, blocks: lines, brief: true }] : [];
}

;// CONCATENATED MODULE: ./build/js/report/matrix.js











const matrix_SHOWN = 10;
function matrixColumns(columns, cell) {
    return columns.map(({ label, analysis }, index) => ({
        title: label,
        numeric: true,
        cell: (item) => cell(item, analysis, index),
    }));
}
/** What a reviewer wants to know first. */
function regressionSentence(columns) {
    const verdicts = columns.flatMap(({ label, analysis: { run } }) => (run?.baseline ? { label, ...run.baseline } : []));
    const [first] = verdicts;
    if (!first || columns.length < 2)
        return [];
    const slower = verdicts.filter(({ regressions }) => regressions > 0);
    const verdict = baselineVerdict({ regressions: sumBy(slower, ({ regressions }) => regressions) });
    const where = formatList((slower.length > 0 ? slower : verdicts).map(({ label }) => label));
    return [paragraph({ strong: `${verdict} against ${first.against}` }, ` on ${where}.`)];
}
function fewerWorkers(slow, fast) {
    const [few, many] = [slow.analysis.breakdown?.workers, fast.analysis.breakdown?.workers];
    return few && many && few < many ? `fewer tests at once: ${few}, against ${many}` : undefined;
}
function gapSentence(columns) {
    const byClock = columns.every(({ analysis }) => analysis.breakdown);
    const timeOf = ({ analysis }) => byClock ? (analysis.breakdown?.elapsed ?? 0) : analysis.totals.call.total;
    const [[slow], [fast]] = [largest(columns, 1, timeOf), largest(columns, 1, (column) => -timeOf(column))];
    if (columns.length < 2 || !slow || !fast || timeOf(fast) === 0)
        return [];
    const ratio = timeOf(slow) / timeOf(fast);
    const where = byClock ? '' : ' in docker';
    if (ratio < SAME_SPEED)
        return [paragraph(`${formatList(columns.map(({ label }) => label))} took about the same time${where}.`)];
    const why = explainGap(slow.analysis.profile, fast.analysis.profile, timeOf(slow) - timeOf(fast)) ?? fewerWorkers(slow, fast);
    const gap = `${slow.label} took ${ratio.toFixed(1)}x as long${where} as ${fast.label}, ${text_formatDuration(timeOf(slow) - timeOf(fast))} more.`;
    return [paragraph({ strong: gap }, ...(why === undefined ? [] : document_message(` The main cause is ${why}.`)))];
}
function totals(columns) {
    const anyParallel = columns.some(({ analysis }) => (analysis.breakdown?.workers ?? 1) > 1);
    const anyBaseline = columns.some(({ analysis }) => analysis.run?.baseline);
    const rows = [
        ['Result', ({ run }) => describeVerdict(run) ?? ''],
        ['Elapsed', ({ breakdown }) => cells_seconds(breakdown?.elapsed)],
        [
            'Docker, summed',
            ({ totals, coverage }) => (coverage.call === 'none' ? NOT_MEASURED : text_formatDuration(totals.call.total)),
        ],
        [
            'Sleep, summed',
            ({ totals, coverage }) => (coverage.sleep === 'none' ? NOT_MEASURED : text_formatDuration(totals.sleep.total)),
        ],
        [
            'Docker calls',
            ({ totals, coverage }) => (coverage.call === 'none' ? NOT_MEASURED : formatNumber(totals.call.count)),
        ],
        ['Tests', ({ profile }) => formatNumber(profile.tests.length)],
        ['Workers', ({ breakdown }) => (anyParallel ? String(breakdown?.workers ?? NOT_MEASURED) : '')],
        ['Baseline', ({ run }) => (run?.baseline ? baselineVerdict(run.baseline) : anyBaseline ? 'none' : '')],
    ];
    const known = rows.filter(([, cell]) => columns.some(({ analysis }) => cell(analysis) !== ''));
    return table(known, [
        { title: 'Totals', cell: ([name]) => name },
        ...matrixColumns(columns, ([, cell], column) => cell(column)),
    ]);
}
function operations(columns) {
    const tallies = columns.map(({ analysis }) => new Map(analysis.totals.byOperation));
    const names = unique(tallies.flatMap((byName) => [...byName.keys()]));
    const shown = largest(names, matrix_SHOWN, (name) => maxBy(tallies, (byName) => byName.get(name)?.total ?? 0));
    return section('Time by operation', table(shown, [
        { title: 'Operation', cell: code },
        ...matrixColumns(columns, (name, _, index) => {
            const tally = tallies[index]?.get(name);
            return tally
                ? `${text_formatDuration(tally.total)} (${formatNumber(tally.count)} × ${text_formatDuration(tally.average)})`
                : '–';
        }),
    ]));
}
function differences(columns) {
    const rows = findDifferences(columns.map(({ analysis }) => analysis.profile)).slice(0, matrix_SHOWN);
    return section('Tests that differ most', table(rows, [
        { title: 'Test or fixture', cell: unitName },
        ...matrixColumns(columns, (row, _, index) => row.seconds[index] === undefined ? '–' : cells_seconds(row.seconds[index])),
        {
            title: 'Why the slowest is slower',
            optional: true,
            cell: ({ explanation }) => document_message(explanation),
        },
    ]));
}
/** Each finding once, with the figure of the leg where it saves the most. */
function findings(columns) {
    const all = columns.flatMap(({ label, analysis }) => analysis.findings.map((finding) => ({ label, finding })));
    const same = groupBy(all, ({ finding }) => `${finding.rule} ${formatLocation(finding.location) ?? ''} ${finding.title}`);
    const items = largest(same.values(), matrix_SHOWN, (group) => maxBy(group, ({ finding }) => finding.saving_s ?? 0)).flatMap((group) => largest(group, 1, ({ finding }) => finding.saving_s ?? 0).map(({ finding }) => {
        const perColumn = group.map(({ label, finding: { saving_s } }) => saving_s === null ? label : `${label} (${text_formatDuration(saving_s)})`);
        const seenOn = columns.length > 1 ? [[`On ${formatList(perColumn)}.`]] : [];
        return [...findingLines(finding), ...seenOn];
    }));
    return section('What to change', items.length > 0 ? [{ kind: 'list', ordered: true, items }] : []);
}
/** `problems` are the comparison's own, such as a leg that could not be read. */
function matrixSummary(columns, problems) {
    const ofColumns = columns.flatMap(({ label, analysis }) => analysis.profile.problems
        .filter(({ level, code }) => level === 'warning' || code === NO_BASELINE)
        .map((problem) => ({ ...problem, message: `${label}: ${problem.message}` })));
    const all = [...problems, ...ofColumns];
    const title = {
        kind: 'title',
        text: columns.length > 0
            ? `Docker test profile: ${formatList(columns.map(({ label }) => label))}`
            : 'Docker test profile',
    };
    if (columns.length === 0)
        return [title, ...warnings(all)];
    return [
        title,
        ...regressionSentence(columns),
        ...gapSentence(columns),
        ...totals(columns),
        ...warnings(all),
        ...columns.flatMap(({ label, analysis }) => againstBaseline(analysis.run?.baseline, label)),
        ...findings(columns),
        ...operations(columns),
        ...differences(columns),
        ...notes(all),
    ];
}

;// CONCATENATED MODULE: ./build/js/app/compare.js
// Several profiles side by side.









const LONGEST_LABEL = 60;
/** Each pattern gives one source for each of our files that it finds, or one for all other files. */
function localSources(patterns, directory, redactor) {
    const sources = [];
    const problems = [];
    for (const pattern of patterns) {
        const read = readFiles(findFiles({ patterns: [pattern], directory }), directory, redactor);
        sources.push(...splitIntoRuns(read, redactor.name(pattern), redactor));
        problems.push(...read.problems.filter(({ code }) => code !== PARTIAL));
        if (read.found === 0)
            problems.push(warning('skipped-file', `No profile matches ${quote(redactor.name(pattern))}.`));
    }
    return { sources, problems };
}
/** Without the folders that all names share, and without the file name that every profile has. */
function shortName(name, all) {
    const folders = name.replace(`/${PROFILE_FILE}`, '').replace(/\/$/, '').split('/');
    const isShared = (index) => all.every((other) => other.name.split('/')[index] === folders[index]);
    const firstOwn = folders.findIndex((_, index) => !isShared(index));
    return folders.slice(firstOwn).join('/');
}
function compareSources(sources, problems, baselines) {
    const archOf = ({ profile }) => profile.runs[0]?.arch;
    const byArch = groupBy(sources, archOf);
    const columns = sources.map((source) => {
        const arch = archOf(source);
        const label = truncate(arch !== undefined && byArch.get(arch)?.length === 1 ? arch : shortName(source.name, sources), LONGEST_LABEL);
        // The verdict is kept with the run, and other tools' files have none.
        const profile = arch === undefined ? { ...source.profile, runs: [unrecordedRun({ arch: label })] } : source.profile;
        return {
            label,
            analysis: analyse(withVerdict(profile, baselines && forArch(baselines, arch, sources.length === 1))),
        };
    });
    return {
        blocks: matrixSummary(columns, problems),
        regressions: sumBy(columns, ({ analysis }) => analysis.run?.baseline?.regressions ?? 0),
    };
}

;// CONCATENATED MODULE: ./build/js/docker/arch.js
const DOCKER_SPELLING = new Map([
    ['x64', 'amd64'],
    ['x86_64', 'amd64'],
    ['x86-64', 'amd64'],
    ['aarch64', 'arm64'],
    ['arm64-v8', 'arm64'],
    ['x86', '386'],
    ['ia32', '386'],
    ['i386', '386'],
    ['i686', '386'],
    ['ppc64', 'ppc64le'],
]);
/** `linux/arm64` and `aarch64` become `arm64`; `linux/arm/v7` becomes `arm-v7`. */
function dockerArch(name) {
    const bare = name
        .toLowerCase()
        .replace(/^linux\//, '')
        .replaceAll('/', '-');
    return DOCKER_SPELLING.get(bare) ?? bare;
}

;// CONCATENATED MODULE: ./build/js/app/option-values.js
// Parsers for the values of options. Each throws a Mistake that says what would be right.



class InvalidValue extends Error {
}
function option_values_text(raw) {
    return raw;
}
/** For an input whose default the runner works out. Anywhere else that default is nothing. */
function expression(raw) {
    return raw.startsWith('${{') ? '' : raw;
}
function lines(raw) {
    return raw
        .split(/\r?\n/)
        .map((line) => line.trim())
        .filter((line) => line !== '' && !line.startsWith('#'));
}
function oneOf(...choices) {
    return (raw) => {
        const choice = choices.find((candidate) => candidate === raw.toLowerCase());
        if (choice === undefined)
            throw new InvalidValue(`choose ${formatList(choices, 'or')}`);
        return choice;
    };
}
function option_values_boolean(raw) {
    return oneOf('true', 'false')(raw) === 'true';
}
function days(raw) {
    if (!/^\d+$/.test(raw) || Number(raw) < 1 || Number(raw) > 400)
        throw new InvalidValue('give a whole number from 1 to 400');
    return Number(raw);
}
/** Node's timers end at 24 days. */
const LONGEST_TIMEOUT_MINUTES = 30_000;
function minutes(raw) {
    if (!/^\d*\.?\d+$/.test(raw) || Number(raw) === 0 || Number(raw) > LONGEST_TIMEOUT_MINUTES) {
        throw new InvalidValue(`give a number above 0 and up to ${LONGEST_TIMEOUT_MINUTES}, such as 20 or 0.5`);
    }
    return Number(raw);
}
function arch(raw) {
    if (!/^[a-z\d][\w./-]{0,63}$/i.test(raw))
        throw new InvalidValue('give one name, such as amd64, arm64 or linux/arm/v7');
    return dockerArch(raw);
}
function artifactName(raw) {
    if (/["<>:|*?\\/\r\n]/.test(raw))
        throw new InvalidValue('an artifact name cannot hold any of " : < > | * ? \\ / or a line break');
    return raw;
}
function variables(raw) {
    const pairs = lines(raw).map((line, index) => {
        const [, name, value = ''] = /^([a-z_]\w*)=(.*)$/i.exec(line) ?? [];
        if (name === undefined)
            throw new InvalidValue(`write one NAME=value on each line; entry ${index + 1} is not one`);
        return [name, value];
    });
    return Object.fromEntries(pairs);
}
function recorders(raw) {
    const names = raw
        .toLowerCase()
        .split(/[\s,]+/)
        .filter(Boolean);
    const whole = names.join();
    if (whole === 'auto')
        return 'auto';
    if (whole === 'none' || whole === 'all')
        return whole === 'all' ? [...RECORDERS] : [];
    const chosen = RECORDERS.filter((name) => names.includes(name));
    if (chosen.length === 0 || chosen.length < new Set(names).size) {
        throw new InvalidValue(`choose auto, all, none, or a list out of ${formatList(RECORDERS)}`);
    }
    return chosen;
}
function baseline(raw) {
    const word = raw.toLowerCase();
    if (word === 'auto' || word === 'none')
        return word;
    if (word === 'true' || word === 'false')
        throw new InvalidValue('choose auto, none, or give a path');
    return lines(raw);
}
function id(raw) {
    if (!/^\d{1,15}$/.test(raw))
        throw new InvalidValue('give the number of a workflow run');
    return Number(raw);
}
/** Empty is not a mistake, but means "not given". */
function unlessEmpty(parse) {
    return (raw) => (raw === '' ? undefined : parse(raw));
}

;// CONCATENATED MODULE: ./build/js/app/options.js
// The one table behind the action's inputs, the command line's flags, `action.yml` and the README.





const OPTIONS = {
    run: {
        description: "The suite's command, run as `shell: bash` would. Without it the step only merges files that are already there.",
        parse: unlessEmpty(option_values_text),
    },
    'working-directory': {
        description: 'Where the suite runs. Other paths are relative to it.',
        default: '.',
        placeholder: 'DIR',
        parse: option_values_text,
    },
    arch: {
        description: "Names the report and the artifact. By default the machine's, as Docker spells it. `linux/arm/v7` becomes `arm-v7`.",
        placeholder: 'NAME',
        parse: unlessEmpty(arch),
    },
    path: {
        description: 'The profile files to merge. Give one file, folder or glob on each line; a line that starts with `!` excludes. With `run`, files that the run did not write or change are left out.',
        default: 'docker-test-profile-*.json',
        placeholder: 'GLOB',
        multiline: true,
        parse: lines,
    },
    'profile-env': {
        description: '`NAME=value` lines set for the suite.',
        default: 'DOCKER_TEST_PROFILE=1\nHERMES_DOCKER_TEST_PROFILE=1',
        placeholder: 'NAME=VALUE',
        multiline: true,
        mayBeEmpty: true,
        parse: variables,
    },
    record: {
        description: "Which recorders run: `auto`, `all`, `none`, or a list out of `cli`, `pytest`, `node`, `api`, `events`. `auto` runs them all, but sets `DOCKER_HOST` only for a project whose Docker SDK is not Python's or Node's. `all` and `api` always set it.",
        default: 'auto',
        placeholder: 'LIST',
        parse: recorders,
    },
    'timeout-minutes': {
        description: 'Ends the suite after this long, and still reports.',
        placeholder: 'N',
        parse: unlessEmpty(minutes),
    },
    'output-directory': {
        description: 'The folder that the four report files are written to. By default it is the working directory.',
        placeholder: 'DIR',
        parse: option_values_text,
    },
    'artifact-name': {
        description: 'By default `docker-test-profile-<arch>`. If the name is taken, a number is added.',
        parse: unlessEmpty(artifactName),
    },
    'retention-days': {
        description: "How many days the artifacts are kept. If the repository's limit is lower, that is used.",
        default: '14',
        parse: days,
    },
    'if-no-files-found': {
        description: '`warn`, `error` or `ignore`, when nothing at all was recorded or found.',
        default: 'warn',
        placeholder: 'WHAT',
        parse: oneOf('warn', 'error', 'ignore'),
    },
    'upload-artifact': { description: 'Whether to upload the report files.', default: 'true', parse: option_values_boolean },
    'page-artifact': {
        description: 'How the timeline page is uploaded as an artifact of its own: `zipped`, `unzipped` or `none`. An unzipped page opens in one click, but a job that downloads it needs download-artifact v8.',
        default: 'zipped',
        parse: oneOf('zipped', 'unzipped', 'none'),
    },
    'job-summary': { description: 'Whether to write the job summary.', default: 'true', parse: option_values_boolean },
    baseline: {
        description: 'What to compare with: `auto` (in the action, recent runs of the base branch; needs `actions: read`), `none`, or paths of profiles, one a line.',
        default: 'auto',
        placeholder: 'PROFILE',
        multiline: true,
        parse: baseline,
    },
    'fail-on-regression': {
        description: 'Whether a regression against the baseline is a failure.',
        default: 'false',
        parse: option_values_boolean,
    },
    'github-token': {
        description: 'The token used to download profiles from earlier runs. It needs `actions: read`.',
        default: '${{ github.token }}',
        mayBeEmpty: true,
        parse: expression,
    },
    'job-context': {
        description: 'Any text that tells this leg from others with the same artifact name, so that each finds its own baselines. In a reusable workflow, give it `toJSON(inputs)`. Only a hash of it is kept.',
        default: '${{ toJSON(matrix) }}',
        mayBeEmpty: true,
        parse: expression,
    },
};
/** Every mistake in what the user asked for, found before any work. */
class UsageError extends Error {
    mistakes;
    constructor(mistakes) {
        super(mistakes.join('\n'));
        this.mistakes = mistakes;
    }
}
/** `checks` are for what a value alone does not show. */
function parseTable(table, source, checks = {}) {
    const redactor = new Redactor(secretValues(source.env));
    const mistakes = [];
    const parsed = Object.entries(table).map(([name, option]) => {
        const given = source.raw(name)?.trim();
        const raw = given === undefined || (given === '' && !option.mayBeEmpty) ? (option.default ?? '') : given;
        try {
            checks[name]?.(raw);
            return [name, option.parse(raw)];
        }
        catch (error) {
            if (!(error instanceof InvalidValue))
                throw error;
            mistakes.push(`${source.spell(name)} is ${JSON.stringify(truncate(redactor.text(raw), 200))}: ${error.message}.`);
            return [name, undefined];
        }
    });
    if (mistakes.length > 0)
        throw new UsageError(mistakes);
    return Object.fromEntries(parsed);
}
function pathKind(path) {
    try {
        return (0,external_node_fs_namespaceObject.statSync)(path).isDirectory() ? 'folder' : 'file';
    }
    catch {
        return 'missing';
    }
}
/** The two directories come back absolute. */
function parseOptions(source, cwd) {
    const workingDirectory = (0,external_node_path_namespaceObject.resolve)(cwd, source.raw('working-directory')?.trim() ?? '');
    const options = parseTable(OPTIONS, source, {
        'working-directory': () => {
            if (pathKind(workingDirectory) !== 'folder')
                throw new InvalidValue(`there is no such folder in ${cwd}`);
        },
        'output-directory': (raw) => {
            if (raw && pathKind((0,external_node_path_namespaceObject.resolve)(workingDirectory, raw)) === 'file')
                throw new InvalidValue('that is a file; name a folder');
        },
    });
    return {
        ...options,
        'working-directory': workingDirectory,
        'output-directory': (0,external_node_path_namespaceObject.resolve)(workingDirectory, options['output-directory']),
    };
}

;// CONCATENATED MODULE: external "node:crypto"
const external_node_crypto_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:crypto");
;// CONCATENATED MODULE: ./build/js/probes/shared/clock.js
// Every recorder of a run stamps its lines from one clock. On Linux that is CLOCK_MONOTONIC, which never steps back.
// Elsewhere Node, Python and Perl do not agree on a monotonic clock, so it is CLOCK_REALTIME.
const CLOCK_ID = process.platform === 'linux' ? 1 : 0;
// Taken now, because fake timers replace them later.
const monotonic = process.hrtime.bigint.bind(process.hrtime);
const sinceOrigin = performance.now.bind(performance);
const origin = performance.timeOrigin;
function now() {
    return CLOCK_ID === 1 ? Number(monotonic() / 1000n) / 1e6 : (origin + sinceOrigin()) / 1000;
}
/** Returns how far the probes' clock has been set since, in seconds. Ours runs on, so their times no longer fit. */
function watchClock() {
    const drift = () => (CLOCK_ID === 1 ? 0 : Date.now() / 1000 - now());
    const atStart = drift();
    return () => Math.abs(drift() - atStart);
}

;// CONCATENATED MODULE: ./build/js/probes/shared/variables.js
// The variables that load our hooks or lead to the relay, as data. The host, the shims and both hooks all add and
// remove them by these same fields, which is why each field is a string or a list of strings.
const NEVER = '(?!)';
/** A pattern for any of these programs, as a word of a command or as the name of a variable such as `$PYTHON`. */
function programPattern(names) {
    return String.raw `(?:^|[\s/;&|("'=$\{-])(?:${names})(?![\w.:/-])`;
}
function listValues({ spellings: [alone, joined], separator, separatorIsGuarded }) {
    const prefix = joined + separator;
    const pieces = [prefix, ...(separatorIsGuarded ? [separator + alone, alone + separator] : []), alone];
    return { alone, prefix, replaces: [], unset_if: [alone], undo: pieces.map((piece) => [piece, '']) };
}
function addOurPart({ alone, prefix, replaces }, value) {
    if (prefix)
        return value === undefined ? alone : prefix + value;
    return replaces.includes(value ?? '') ? alone : value;
}
function removeOurPart({ unset_if, undo }, value) {
    if (unset_if.includes(value))
        return undefined;
    return undo.reduce((text, [ours, original]) => text.split(ours).join(original), value);
}
function addVariables(env, variables) {
    const added = variables.map((variable) => [variable.name, addOurPart(variable, env[variable.name])]);
    return { ...env, ...Object.fromEntries(added) };
}

;// CONCATENATED MODULE: ./build/js/probes/relay/socket.js
// The relay's socket file.


const OTHERS_MAY_ENTER = 0o001;
function isOpenToAll(folder) {
    return (statSync(folder).mode & OTHERS_MAY_ENTER) !== 0 && (folder === '/' || isOpenToAll(dirname(folder)));
}
/** Opens a socket, made for its owner alone, to those who could reach the real one and to nobody else. */
function copyAccess(realSocket, relaySocket) {
    const real = realpathSync(realSocket);
    if (!isOpenToAll(dirname(real)))
        return;
    const { gid, mode } = statSync(real);
    try {
        chownSync(relaySocket, -1, gid);
        chmodSync(relaySocket, 0o600 | (mode & 0o066));
    }
    catch {
        // We are not in its group, so ours stays private.
    }
}
/** Atomic, so that a client finds the relay or the engine, and never nothing. */
function linkToEngine(relaySocket, realSocket) {
    const draft = `${relaySocket}.link`;
    try {
        (0,external_node_fs_namespaceObject.rmSync)(draft, { force: true });
        (0,external_node_fs_namespaceObject.symlinkSync)(realSocket, draft);
        (0,external_node_fs_namespaceObject.renameSync)(draft, relaySocket);
    }
    catch {
        // The workspace is gone already.
    }
}

;// CONCATENATED MODULE: external "node:http"
const external_node_http_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:http");
;// CONCATENATED MODULE: external "node:stream/consumers"
const consumers_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:stream/consumers");
;// CONCATENATED MODULE: ./build/js/probes/shared/settings.js
/** On a request to the relay: the process and line that made it, or `OWN_REQUEST`, which is not recorded. */
const TAG_HEADER = 'X-Docker-Test-Profile';
const OWN_REQUEST = 'profiler';
const WATCHER_SOCKET = 'watcher.sock';
const TEST_MARKERS = 'testing';
/** A shim for an interpreter notes here which programs it has tried, and the hook removes it again. */
const SHIM_TRAIL = 'DOCKER_TEST_PROFILE_TRAIL';

;// CONCATENATED MODULE: ./build/js/record/recorder.js
// What the recorders have in common.


/** The recorder cannot work here. The message says why, and finishes the sentence "... because". */
class RecorderUnavailable extends Error {
}
function findProgram(name, env) {
    return (env.PATH ?? '')
        .split(external_node_path_namespaceObject.delimiter)
        .map((directory) => (0,external_node_path_namespaceObject.resolve)(directory, name))
        .find((path) => {
        try {
            // Most paths are missing, and an error for each would be slow.
            if (!(0,external_node_fs_namespaceObject.statSync)(path, { throwIfNoEntry: false })?.isFile())
                return false;
            (0,external_node_fs_namespaceObject.accessSync)(path, external_node_fs_namespaceObject.constants.X_OK);
            return true;
        }
        catch {
            return false;
        }
    });
}

;// CONCATENATED MODULE: ./build/js/record/engine.js
// Finds the engine as the docker CLI would, and asks it things without the CLI, so that no call of ours is counted.









const DEFAULT_HOST = 'unix:///var/run/docker.sock';
const ANSWER_TIMEOUT_MS = 2000;
/** Neither our relay nor that of a profiled run around this one is to count these requests. */
const HEADERS = { [TAG_HEADER]: OWN_REQUEST };
/** Docker takes an empty variable for one that is not set. */
function filled(value) {
    return value === '' ? undefined : value;
}
function dockerConfigDirectory(env) {
    return filled(env.DOCKER_CONFIG) ?? (0,external_node_path_namespaceObject.join)(env.HOME ?? (0,external_node_os_namespaceObject.homedir)(), '.docker');
}
function readJson(schema, path) {
    try {
        return parse(schema, JSON.parse((0,external_node_fs_namespaceObject.readFileSync)(path, 'utf8')));
    }
    catch {
        return undefined;
    }
}
function engineHost(env) {
    if (env.DOCKER_HOST)
        return env.DOCKER_HOST;
    const directory = dockerConfigDirectory(env);
    const config = readJson(object({ currentContext: string() }), (0,external_node_path_namespaceObject.join)(directory, 'config.json'));
    const context = filled(env.DOCKER_CONTEXT) ?? config?.currentContext;
    if (!context)
        return DEFAULT_HOST;
    const meta = (0,external_node_path_namespaceObject.join)(directory, 'contexts/meta', (0,external_node_crypto_namespaceObject.createHash)('sha256').update(context).digest('hex'), 'meta.json');
    const schema = object({ Endpoints: object({ docker: object({ Host: string() }) }) });
    return readJson(schema, meta)?.Endpoints.docker.Host ?? DEFAULT_HOST;
}
function parseUnixSocket(host) {
    return /^unix:\/\/(.+)/.exec(host)?.[1];
}
function parseScheme(host) {
    return /^(\w+):\/\//.exec(host)?.[1] ?? 'tcp';
}
class Engine {
    address;
    constructor(address) {
        this.address = address;
    }
    static at(env) {
        const host = engineHost(env);
        const socketPath = parseUnixSocket(host);
        if (socketPath !== undefined)
            return new Engine({ socketPath });
        const usesTls = Boolean(filled(env.DOCKER_TLS_VERIFY) ?? env.DOCKER_TLS);
        if (parseScheme(host) !== 'tcp' || usesTls)
            throw new RecorderUnavailable(`the engine is reached over ${usesTls ? 'TLS' : parseScheme(host)}`);
        const { hostname, port } = new URL(`http://${host.replace('tcp://', '')}`);
        return new Engine({ host: hostname.replace(/^\[|\]$/g, ''), port: port || 2375 });
    }
    /** Resolves when the answer starts. */
    open(path) {
        return new Promise((resolve, reject) => {
            const request = (0,external_node_http_namespaceObject.get)({ ...this.address, path, headers: HEADERS, agent: false }, (response) => {
                clearTimeout(timer);
                if (response.statusCode === 200)
                    resolve(response);
                else
                    request.destroy(new Error(`HTTP ${String(response.statusCode)}`));
            });
            const timer = setTimeout(() => request.destroy(new Error('no answer')), ANSWER_TIMEOUT_MS);
            request.on('error', (error) => {
                clearTimeout(timer);
                reject(new RecorderUnavailable(`the engine could not be reached (${error.code ?? error.message})`));
            });
        });
    }
    /** Undefined if the engine has no answer, as for a container that is gone already. */
    async ask(schema, path) {
        try {
            const response = await this.open(path);
            response.setTimeout(ANSWER_TIMEOUT_MS, () => response.destroy());
            return parse(schema, await (0,consumers_namespaceObject.json)(response));
        }
        catch {
            return undefined;
        }
    }
}

;// CONCATENATED MODULE: external "node:child_process"
const external_node_child_process_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:child_process");
;// CONCATENATED MODULE: external "node:readline"
const external_node_readline_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:readline");
;// CONCATENATED MODULE: ./build/js/record/helper-process.js
// A process of ours that serves the suite: the watcher or the relay. It prints `ready`, then a line for each record
// that it loses, and ends when its stdin closes, which also happens if we are killed.





const START_TIMEOUT_MS = 10_000;
const STOP_TIMEOUT_MS = 1000;
async function startHelper([program, ...args], workspace, onDeath) {
    // A session of its own keeps Ctrl-C away from it, and an empty environment the user's PERL5OPT and NODE_OPTIONS.
    const child = (0,external_node_child_process_namespaceObject.spawn)(program, args, {
        detached: true,
        env: { LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH },
        cwd: '/',
    });
    let complaint = '';
    let state = 'starting';
    child.stdin.on('error', () => undefined);
    child.stderr.on('data', (chunk) => (complaint ||= chunk.toString().split('\n')[0] ?? ''));
    child.once('error', (error) => (complaint = error.message));
    const closed = new Promise((resolve) => child.once('close', resolve));
    const killAfter = (ms) => setTimeout(() => child.kill('SIGKILL'), ms);
    const startTimer = killAfter(START_TIMEOUT_MS);
    const greeting = await new Promise((resolve) => {
        (0,external_node_readline_namespaceObject.createInterface)({ input: child.stdout }).on('line', (line) => {
            if (line.startsWith('ready'))
                resolve(line.slice('ready '.length));
            else
                markLoss(workspace.journal);
        });
        void closed.then(() => {
            resolve(undefined);
            if (state !== 'serving')
                return;
            workspace.append({ k: 'end', id: `${String(child.pid)}:`, t: now() });
            onDeath();
        });
    });
    clearTimeout(startTimer);
    if (greeting === undefined)
        throw new RecorderUnavailable(`its process did not start (${complaint || 'no answer'})`);
    state = 'serving';
    return {
        greeting,
        async stop() {
            state = 'stopping';
            child.stdin.end();
            const stopTimer = killAfter(STOP_TIMEOUT_MS);
            await closed;
            clearTimeout(stopTimer);
        },
    };
}

;// CONCATENATED MODULE: ./build/js/record/api.js
// Starts the relay, which records the Engine API requests that pass through it.







const RELAY_SOCKET = 'docker.sock';
function findEngineSocket(env) {
    const host = engineHost(env);
    const socket = parseUnixSocket(host);
    if (socket === undefined)
        throw new RecorderUnavailable(`the engine is reached over ${parseScheme(host)}, and only a unix socket can be relayed`);
    if (!(0,external_node_fs_namespaceObject.existsSync)(socket))
        throw new RecorderUnavailable('the engine could not be reached (ENOENT)');
    return socket;
}
async function startRelay({ workspace, probes, env }) {
    const engineSocket = findEngineSocket(env);
    const socket = workspace.path(RELAY_SOCKET);
    workspace.afterRun(RELAY_SOCKET, { linkTo: engineSocket });
    const command = [process.execPath, (0,external_node_path_namespaceObject.join)(probes, 'relay/index.js'), socket, engineSocket, workspace.journal];
    const relay = await startHelper(command, workspace, () => {
        linkToEngine(socket, engineSocket);
        const effect = 'Requests in flight were lost. Later ones went straight to the engine, and were not recorded.';
        workspace.report(warning('relay-died', `The API relay was killed. ${effect}`));
    });
    try {
        (await new Engine({ socketPath: socket }).open('/_ping')).resume();
    }
    catch (error) {
        await relay.stop();
        throw error;
    }
    return { socket, engineSocket, stop: relay.stop };
}

;// CONCATENATED MODULE: ./build/js/record/changes.js
// Says what we did to the suite's environment, for the reader who wonders whether we made the suite fail.


function describeChanges(shimmed, placements, isRelayed) {
    const namesWith = (isInherited) => placements
        .filter(({ variable }) => (variable.reach !== 'programs') === isInherited)
        .map(({ variable }) => quote(variable.name));
    const [inherited, late] = [namesWith(true), namesWith(false)];
    const changes = [
        shimmed.length > 0 && `It put shims for ${formatList(shimmed.toSorted().map(quote))} first on \`PATH\`.`,
        inherited.length > 0 &&
            `It set or added to ${formatList(inherited)} for the whole suite. A script that it did not find beforehand may notice ` +
                'that in a test or a default (`?=`, `:-`, `--env-file`).',
        late.length > 0 && `Only the programs that need its part of ${formatList(late)} got that, as they started.`,
        isRelayed && 'Any SDK requests went through its relay.',
    ].filter((change) => change !== false);
    if (changes.length === 0)
        return undefined;
    const remedy = "To rule it out, run the step with `record: none` and `profile-env: ''`.";
    return note(SUITE_CHANGES, ["The profiler changed the suite's environment.", ...changes, remedy].join(' '));
}

;// CONCATENATED MODULE: ./build/js/record/variable-use.js
const { raw: variable_use_raw } = String;
/** `export -p > file` and the like hand on every variable. A plain `env` or `printenv` goes through our shim. */
const LISTS_VARIABLES = /(?:^|[;&|(`])[ \t]*(?:\/\S*\/(?:print)?env|set|export(?: -p)?|declare -[px]+|compgen -[ev])[ \t]*(?:\| |>)/m;
/** These read a `.env` file without being told to. */
const READS_ENV_FILE = /\b(?:just|task)\b/;
const VIRTUAL_ENVIRONMENT = /\bbin\/activate\b|env\/bin\//;
function guardedExtension(name) {
    return variable_use_raw `\$\{${name}:\+[: ]?"?\$\{?${name}\}?"?[: ]?\}`;
}
/** Whether a script adds to the list as in `src${NAME:+:$NAME}`, which leaves no empty entry where it is not set. */
function guardsSeparator(name, { code }) {
    return new RegExp(guardedExtension(name)).test(code);
}
/** A pattern for the places where a script names a list variable only to set it, add to it or remove it. */
function writesPattern(name) {
    const value = variable_use_raw `\$\$?(?:${name}\b|\{${name}(?::?-)?\}|\(${name}\))`;
    const piece = variable_use_raw `${guardedExtension(name)}|${value}|\$(?![$\{(]*${name}\b)`;
    // `NAME=$NAME` adds nothing, so it is there to hand the value on, as into an env file.
    const head = variable_use_raw `(?<![\w$"'\{-])(?<!echo )${name} *[:+]?= *(?!(?:"${value}"|${value})(?:[\s;]|$))`;
    const assignment = variable_use_raw `${head}(?:"(?:${piece}|[^"$\n])*"|${piece}|[^\s;&|$"])*`;
    return variable_use_raw `(?:^|\n)[ \t]*#[^\n]*|${assignment}|\b(?:export|unset|env -u) +${name}(?= *(?:[;&\n]|$))`;
}
/** Further uses that change nothing, given what else is known about the suite. */
function listHarmlessUses(name, scripts, isSet) {
    return [
        // The docker shim takes our part out again.
        scripts.isDockerShimmed && variable_use_raw `(?:-e|--env|--build-arg)[ =]"?${name}\b(?:="?\$\{?${name}\b)?`,
        // A default, or a test for being empty, comes out the same with our part in a value that is there already.
        isSet && variable_use_raw `-[nz] "?\$\{?${name}\b|\$\{${name}:?[-=+?]|\b${name}\s*\?=|\bifn?def ${name}\b`,
        // No shim reaches a virtual environment, and one line of the log is not worth the whole recording.
        VIRTUAL_ENVIRONMENT.test(scripts.code) && variable_use_raw `(?:^|[\n;&])[ \t@]*echo [^\n;&|>]*(?=[\n;&]|$)`,
    ].filter((pattern) => pattern !== false);
}
function findVariableUse({ name, writes, reads_file }, scripts, isSet) {
    const { code, defaults } = scripts;
    const mention = new RegExp(variable_use_raw `\b${name}\b`);
    const hasDefault = mention.test(defaults) && (new RegExp(reads_file).test(code) || READS_ENV_FILE.test(code));
    if (LISTS_VARIABLES.test(code) || (hasDefault && !isSet))
        return 'reads';
    const harmless = [writes, ...listHarmlessUses(name, scripts, isSet)].map((pattern) => new RegExp(pattern, 'g'));
    if (mention.test(harmless.reduce((text, pattern) => text.replace(pattern, '\n'), code)))
        return 'reads';
    return mention.test(code) || mention.test(defaults) ? 'writes' : 'none';
}
/** Whether a script could take another way if DOCKER_HOST were set. A default that is a local socket changes nothing. */
function branchesOnDockerHost({ code, defaults }) {
    const test = variable_use_raw `(?:\b(?:if|elif|case|test|ifn?def|ifn?eq)\b|\[)[^;&|\n]*\bDOCKER_HOST\b`;
    const fallback = variable_use_raw `\{DOCKER_HOST:?[-=+](?!\}|unix:)|\bDOCKER_HOST\s*\?=(?!\s*unix:)`;
    return new RegExp(`${test}|${fallback}`).test(code) || /\bDOCKER_HOST\b/.test(defaults);
}
/** Whether a script works out other paths from where a program is, as in `$(dirname $(which node))/npm`. */
function locatesProgram(name, { code }) {
    const lookups = code.matchAll(/(?:\$\((?:shell )?|`)\s*(?:which|command -v|type -[pP]) +([\w.-]+)/g);
    return ([...lookups].some(([, program]) => program === name) && /\b(?:dirname|readlink|realpath)\b|\(dir |%\//.test(code));
}

;// CONCATENATED MODULE: ./build/js/record/node.js
// Installs the Node hook, which Node preloads through NODE_OPTIONS.





/** Coverage tools pass over what lies in a folder of this name. */
const FOLDER = 'node_modules';
const PRELOAD = `${FOLDER}/preload.cjs`;
const NODE_PROGRAMS = 'node|nodejs|npm|npx|pnpm|yarn|vitest|jest';
function describeNode({ workspace }, scripts) {
    const name = 'NODE_OPTIONS';
    // It is one word, so that a script may leave `$NODE_OPTIONS` unquoted.
    const flag = (path) => `--require=${isPlain(path) ? path : JSON.stringify(path)}`;
    const values = listValues({
        spellings: [flag(workspace.path(PRELOAD)), flag(`${workspace.directory}/./${PRELOAD}`)],
        separator: ' ',
        separatorIsGuarded: guardsSeparator(name, scripts),
    });
    return {
        variable: {
            name,
            ...values,
            argument: `--require=${workspace.path(PRELOAD)}`,
            writes: writesPattern(name),
            programs: programPattern(NODE_PROGRAMS),
            // Under the permission model Node may not read the preload, and would not start.
            refused: String.raw `--(?:experimental-)?permission(?![\w-])`,
            reads_file: String.raw `\bnode [^;&|\n]*--env-file`,
        },
        interpreters: ['node'],
        signs: /\.[cm]?[jt]s\b|\bpackage\.json\b|\bnode_modules\b|\b(?:nvm|fnm)\b/,
    };
}
function installNode({ workspace, probes }, settings) {
    workspace.install(`${FOLDER}/hooks.cjs`, (0,external_node_fs_namespaceObject.readFileSync)((0,external_node_path_namespaceObject.join)(probes, 'node/hooks.cjs')));
    // On a Node too old for the hooks, the suite runs without them.
    workspace.install(PRELOAD, `try { require('./hooks.cjs').install(${JSON.stringify(settings)}); } catch (error) {}\n`);
    // Node does not start if a preload is missing.
    workspace.afterRun(PRELOAD, 'empty file');
}

;// CONCATENATED MODULE: ./build/js/record/shims.js
// Puts Perl scripts first on PATH in place of real programs.





const SHIMS = 'bin';
const SPARE_SHIMS = 'spare-shims';
function perlLiteral(value) {
    if (typeof value === 'string')
        return `'${value.replace(/['\\]/g, '\\$&')}'`;
    if (Array.isArray(value))
        return `[${value.map(perlLiteral).join(', ')}]`;
    const pairs = Object.entries(value).map(([key, inner]) => `${key} => ${perlLiteral(inner)}`);
    return `{${pairs.join(', ')}}`;
}
class Shims {
    context;
    perl;
    folder;
    /** The real program behind each shim, by its name. */
    installed = new Map();
    shebang = '';
    constructor(context) {
        this.context = context;
        const perl = findProgram('perl', context.env);
        if (perl === undefined)
            throw new RecorderUnavailable('`perl` is not on PATH; install it');
        this.perl = perl;
        this.folder = context.workspace.path(SHIMS);
        const perlVariables = Object.entries(context.env).filter(([name]) => name.startsWith('PERL'));
        // The first stops Perl's warning about a locale that is not installed, but needs an `env` that knows -S.
        const shebangs = [`/usr/bin/env -S PERL_SKIP_LOCALE_INIT=1 ${perl} -t -C0`, `${perl} -t`];
        const worksWith = (variables) => shebangs.some((shebang) => this.passesSelfTest(shebang, Object.fromEntries(variables)));
        if (worksWith(perlVariables))
            return;
        if (!worksWith([]))
            throw new RecorderUnavailable('the shim failed its self-test; is the temporary folder mounted `noexec`?');
        // Perl reads some of its variables before any script, and would fail or complain in every call.
        const refused = perlVariables.filter((variable) => !worksWith([variable])).map(([name]) => quote(name));
        throw new RecorderUnavailable(`Perl does not start cleanly with this value of ${formatList(refused) || 'its variables'}`);
    }
    /** The #! line that was tried last is the one that the shims get. */
    passesSelfTest(shebang, env) {
        this.shebang = shebang;
        const script = this.write('self-test', 'shim.pl', { name: 'self-test', real: '/bin/sh' });
        const { status, stderr } = (0,external_node_child_process_namespaceObject.spawnSync)(script, ['-c', 'exit 7'], { env, timeout: 5000 });
        return status === 7 && stderr.length === 0;
    }
    /** Shims only what is there, so that `which docker` still tells the truth. */
    install(name, probe, config, folder = SHIMS) {
        const real = findProgram(name, this.context.env);
        if (real === undefined)
            return;
        this.write(`${folder}/${name}`, probe, { ...config, name, real });
        this.context.workspace.afterRun(`${SHIMS}/${name}`, { linkTo: real });
        this.installed.set(name, real);
    }
    listOnPath() {
        return (0,external_node_fs_namespaceObject.existsSync)(this.folder) ? (0,external_node_fs_namespaceObject.readdirSync)(this.folder) : [];
    }
    /** The settings are written into the script, since it must work under `env -i`. */
    write(file, probe, config) {
        const settings = perlLiteral({ ...config, bin: this.folder });
        const sources = ['shared.pl', probe].map((name) => (0,external_node_fs_namespaceObject.readFileSync)((0,external_node_path_namespaceObject.join)(this.context.probes, name), 'utf8'));
        const script = [`#!${this.shebang}`, `our %CONFIG = %{+${settings}};`, ...sources].join('\n');
        return this.context.workspace.install(file, script, 0o755);
    }
}

;// CONCATENATED MODULE: ./build/js/record/placement.js
// Decides how each of our variables gets to the programs that need it: inherited from the suite's start, or added by
// a shim at the moment that such a program starts. Only the first reaches a program that is started by its path, as
// in a virtual environment. Only the second is hidden from the scripts on the way.




function findProgramsNeeding({ programs }, scripts) {
    const pattern = new RegExp(programs, 'i');
    return [...scripts.programs].flatMap(([name, interpreter]) => (pattern.test(`${name} ${interpreter}`) ? name : []));
}
/** With `isAsked` the user named the recorder, so the language needs no sign. */
function placeHookVariable({ variable, interpreters, signs }, scripts, { env, workspace }, isAsked) {
    const { name, programs, refused, reads_file } = variable;
    const use = findVariableUse(variable, scripts, Boolean(env[name]));
    const isNoticed = use === 'reads' || new RegExp(refused).test(`${scripts.code}\n${env[name] ?? ''}`);
    const isExpected = isAsked ||
        [new RegExp(programs, 'i'), signs].some((sign) => sign.test(scripts.everything)) ||
        scripts.projectFiles.some((path) => signs.test((0,external_node_path_namespaceObject.basename)(path)));
    const isInherited = isExpected && !isNoticed;
    // A shim changes what `which python` says, so there is none where inheriting is enough.
    const needsShims = !isInherited || use === 'writes' || new RegExp(reads_file).test(scripts.code);
    const names = [...interpreters, ...findProgramsNeeding(variable, scripts)];
    const shimmable = unique(names).filter((program) => !locatesProgram(program, scripts));
    const [shimmed, spare] = needsShims ? [shimmable, []] : [[], shimmable];
    const spare_shims = spare.map((program) => [
        workspace.path(`${SPARE_SHIMS}/${program}`),
        workspace.path(`${SHIMS}/${program}`),
    ]);
    return { variable: { ...variable, reach: isInherited ? 'suite' : 'programs', spare_shims }, shimmed, spare };
}

;// CONCATENATED MODULE: ./build/js/record/python.js
// Installs the Python hook. Python finds it as `sitecustomize` on PYTHONPATH, and it then adds the pytest recorder.





const python_FOLDER = 'python';
const PACKAGE = 'docker_test_profile';
const PYTHON_PROGRAMS = String.raw `python[\d.]*|pypy[\d.]*|py\.?test|coverage|uvx?|poetry|pipenv|pdm|hatch|pixi|tox|nox`;
function describePython({ workspace }, scripts) {
    const name = 'PYTHONPATH';
    const values = listValues({
        spellings: [workspace.path(python_FOLDER), `${workspace.directory}/./${python_FOLDER}`],
        separator: external_node_path_namespaceObject.delimiter,
        separatorIsGuarded: guardsSeparator(name, scripts),
    });
    return {
        variable: {
            name,
            ...values,
            argument: '',
            writes: writesPattern(name),
            programs: programPattern(PYTHON_PROGRAMS),
            // With these flags Python would not load the hook, which could then not remove the variable either.
            refused: String.raw `^\S*python[\d.]*(?: -\w+)* -[a-zA-Z]*[IES]`,
            reads_file: String.raw `\buvx? [^;&|\n]*--env-file`,
        },
        interpreters: ['python', 'python3', 'pytest'],
        signs: /\.py\b|\bpyproject\.toml\b|\brequirements[\w-]*\.txt\b|\bbin\/activate\b|\b(?:conda|micromamba|mamba)\b/,
    };
}
/**
 * coverage.py can start before `sitecustomize` does, and would count that file. It passes over one whose real name is
 * not UTF-8, whatever the project's settings are. macOS refuses such a name, and the file then stays as it is.
 */
function hideFromCoverage(path) {
    const hidden = Buffer.concat([Buffer.from(path), Buffer.from([0xff])]);
    try {
        (0,external_node_fs_namespaceObject.renameSync)(path, hidden);
    }
    catch {
        return;
    }
    (0,external_node_fs_namespaceObject.symlinkSync)(hidden, path);
}
function installPython({ workspace, probes }, settings) {
    for (const file of (0,external_node_fs_namespaceObject.readdirSync)((0,external_node_path_namespaceObject.join)(probes, PACKAGE)).filter((name) => name.endsWith('.py'))) {
        workspace.install(`${python_FOLDER}/${PACKAGE}/${file}`, (0,external_node_fs_namespaceObject.readFileSync)((0,external_node_path_namespaceObject.join)(probes, PACKAGE, file)));
    }
    // JSON of strings and numbers is also Python, and so needs no import to be read.
    const literal = JSON.stringify({ ...settings, folder: workspace.path(python_FOLDER), shim_trail: SHIM_TRAIL });
    const source = (0,external_node_fs_namespaceObject.readFileSync)((0,external_node_path_namespaceObject.join)(probes, 'sitecustomize.py'), 'utf8');
    const text = `# coding: utf-8\n${source.replace('SETTINGS = {}', () => `SETTINGS = ${literal}`)}`;
    hideFromCoverage(workspace.install(`${python_FOLDER}/sitecustomize.py`, text));
}

;// CONCATENATED MODULE: ./build/js/record/docker-host.js
// Points clients that have no hook, such as those of Go and Java, at the relay through DOCKER_HOST.










const SDK_PROGRAMS = 'go|gotestsum|ginkgo|java|mvnw?|gradlew?|sbt|cargo|dotnet|ruby|bundle|rake|rspec|mix|bun|deno';
const SOCKET_OVERRIDE = 'TESTCONTAINERS_DOCKER_SOCKET_OVERRIDE';
function readText(path) {
    try {
        return (0,external_node_fs_namespaceObject.readFileSync)(path, 'utf8');
    }
    catch {
        return undefined;
    }
}
function readTestcontainersProperty(name, env) {
    const text = readText((0,external_node_path_namespaceObject.join)(env.HOME ?? (0,external_node_os_namespaceObject.homedir)(), '.testcontainers.properties')) ?? '';
    const properties = [...text.matchAll(/^[ \t]*([\w.]+)[ \t]*[=:][ \t]*(\S+)/gm)];
    return properties.findLast(([, key]) => key === name)?.[2]?.replaceAll('\\', '');
}
/** Why DOCKER_HOST must stay as it is, if it must. The answer finishes the sentence "... because". */
function findObstacle(relay, env, isAsked) {
    if (!isPlain(relay.socket))
        return "the temporary folder's path cannot stand in `DOCKER_HOST`";
    if (readTestcontainersProperty('tc.host', env) !== undefined) {
        return '`tc.host` in `~/.testcontainers.properties` sends Testcontainers past the relay';
    }
    // The rest counts only while DOCKER_HOST is not set, so ours would move the suite to another engine.
    if (env.DOCKER_HOST)
        return undefined;
    const host = engineHost(env);
    if ((readTestcontainersProperty('docker.host', env) ?? host) !== host) {
        return '`docker.host` in `~/.testcontainers.properties` names another engine';
    }
    if (!isAsked && host !== DEFAULT_HOST && (0,external_node_fs_namespaceObject.existsSync)(parseUnixSocket(DEFAULT_HOST) ?? '')) {
        return 'the current docker context is not the default socket, which some clients use all the same';
    }
    return undefined;
}
/** Ryuk mounts the socket, so it needs the path that the engine knows. In a VM that is the default one. */
function chooseSocketToMount(engineSocket) {
    const runsInVm = process.platform !== 'linux' || engineSocket.includes('/.docker/desktop/');
    return runsInVm ? '/var/run/docker.sock' : engineSocket;
}
/** With `isAsked` the whole suite gets the variables, whatever its scripts do with them. */
function placeDockerHost(relay, scripts, env, isAsked) {
    const isWithheld = !isAsked && branchesOnDockerHost(scripts);
    const shared = {
        prefix: '',
        argument: '',
        reach: isWithheld ? 'programs' : 'suite',
        spare_shims: [],
        writes: NEVER,
        programs: programPattern([SDK_PROGRAMS, ...(isAsked ? [PYTHON_PROGRAMS, NODE_PROGRAMS] : [])].join('|')),
        refused: NEVER,
        reads_file: NEVER,
    };
    const [host, mounted] = [`unix://${relay.socket}`, chooseSocketToMount(relay.engineSocket)];
    const variables = [
        {
            ...shared,
            name: 'DOCKER_HOST',
            alone: host,
            replaces: [`unix://${relay.engineSocket}`, ...(env.DOCKER_HOST ? [] : [''])],
            unset_if: env.DOCKER_HOST ? [] : [host],
            undo: [[relay.socket, relay.engineSocket]],
        },
    ];
    if (!env[SOCKET_OVERRIDE]) {
        // A script that sets it may well choose the same value, which is then not ours to remove.
        const unset_if = scripts.code.includes(`${SOCKET_OVERRIDE}=`) ? [] : [mounted];
        variables.push({ ...shared, name: SOCKET_OVERRIDE, alone: mounted, replaces: [''], unset_if, undo: [] });
    }
    const shimmed = isWithheld ? findProgramsNeeding(shared, scripts) : [];
    return variables.map((variable) => ({ variable, shimmed, spare: [] }));
}
/**
 * buildx forgets its builder when it is called under another DOCKER_HOST. The shim prevents that, but a docker
 * that is called by its path goes past the shim. Returns what puts the choice back.
 */
function rememberBuilder(relay, env) {
    const file = (0,external_node_path_namespaceObject.join)(env.BUILDX_CONFIG ?? (0,external_node_path_namespaceObject.join)(dockerConfigDirectory(env), 'buildx'), 'current');
    const before = readText(file);
    return () => {
        if (before !== undefined && readText(file)?.includes(relay.socket))
            (0,external_node_fs_namespaceObject.writeFileSync)(file, before);
    };
}

;// CONCATENATED MODULE: external "node:timers/promises"
const promises_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:timers/promises");
;// CONCATENATED MODULE: ./build/js/record/container-facts.js
// Asks the engine for what its events do not say about a container.


/** From this version of the API (Engine 25) on, health checks follow `start_interval` during a start period. */
const START_INTERVAL_API = '1.44';
const SESSION_LABEL = /^org\.testcontainers\.session-?id$/i;
/** Java has `hash`, Node `container-hash` and .NET `reuse-hash`. */
const REUSE_LABEL = /^org\.testcontainers\.(?:\w+-)?hash$/;
const versionSchema = object({ Arch: string(), ApiVersion: optional(string(), '') });
const imageSchema = object({ Architecture: string() });
const platformSchema = object({
    Image: string(),
    ImageManifestDescriptor: nullish(object({ platform: nullish(object({ architecture: string() })) })),
});
const healthSchema = object({
    State: object({ Health: object({ Log: array(object({ ExitCode: number() })) }) }),
    Config: object({ Healthcheck: nullish(object({ StartPeriod: optional(number(), 0) })) }),
});
const listSchema = array(object({ Names: array(string()), Labels: nullish(record(string(), string())) }));
function hasLabel(labels, pattern) {
    return Object.keys(labels).some((label) => pattern.test(label));
}
/** Not every language labels its reaper, but those that do not all give it this name. */
function isReaper(name, labels) {
    return 'org.testcontainers.ryuk' in labels || /^\/?testcontainers-ryuk-/.test(name);
}
/** Whether Testcontainers keeps the container for reuse, or leaves it to its reaper. */
function isMeantToStay(name, labels) {
    return hasLabel(labels, REUSE_LABEL) || hasLabel(labels, SESSION_LABEL) || isReaper(name, labels);
}
class ContainerFacts {
    engine;
    workspace;
    /** By image id, since a tag can be pulled again for another platform. */
    architectures = new Map();
    version;
    constructor(engine, workspace) {
        this.engine = engine;
        this.workspace = workspace;
    }
    async noteEngine() {
        const version = await (this.version = this.engine.ask(versionSchema, '/version'));
        if (version)
            this.workspace.append({ k: 'engine', arch: dockerArch(version.Arch) });
    }
    /** In the containerd store one image has several platforms, and only the container says which of them it runs. */
    async noteArchitecture(id, image) {
        const container = await this.engine.ask(platformSchema, `/containers/${id}/json`);
        const architecture = container?.ImageManifestDescriptor?.platform?.architecture ??
            (await (container ? this.findArchitecture(container.Image) : this.askArchitecture(image)));
        if (architecture)
            this.workspace.append({ k: 'container-facts', id, architecture: dockerArch(architecture) });
    }
    async noteHealth(id) {
        const container = await this.engine.ask(healthSchema, `/containers/${id}/json`);
        const health_probes = (container?.State.Health.Log ?? []).findIndex(({ ExitCode }) => ExitCode === 0) + 1;
        if (health_probes === 0)
            return;
        const api = (await this.version)?.ApiVersion ?? '';
        const health_start_period = (container?.Config.Healthcheck?.StartPeriod ?? 0) > 0 &&
            api.localeCompare(START_INTERVAL_API, 'en', { numeric: true }) >= 0;
        this.workspace.append({ k: 'container-facts', id, health_probes, health_start_period });
    }
    /** Testcontainers labels a session also when its reaper is turned off. `left` still exist at the suite's end. */
    async noteUnreaped(left) {
        const forReaper = [...left].filter(([, labels]) => hasLabel(labels, SESSION_LABEL) && !hasLabel(labels, REUSE_LABEL));
        if (forReaper.length === 0)
            return;
        const running = await this.engine.ask(listSchema, '/containers/json');
        if (!running || running.some(({ Names, Labels }) => isReaper(Names[0] ?? '', Labels ?? {})))
            return;
        for (const [id] of forReaper)
            this.workspace.append({ k: 'container-facts', id, unreaped: true });
    }
    findArchitecture(imageId) {
        const asked = this.architectures.get(imageId) ?? this.askArchitecture(imageId);
        this.architectures.set(imageId, asked);
        return asked;
    }
    async askArchitecture(image) {
        return (await this.engine.ask(imageSchema, `/images/${encodeURI(image)}/json`))?.Architecture;
    }
}

;// CONCATENATED MODULE: ./build/js/record/events.js








const RECONNECT_MS = 250;
/** Lets the event of the suite's last call arrive. */
const DRAIN_MS = 20;
const REMOVAL_PATIENCE_MS = 500;
const ANSWER_PATIENCE_MS = 1000;
// Exec events are left out: they carry whole command lines.
const FILTERS = { type: ['container'], event: ['create', 'start', 'health_status', 'kill', 'die', 'destroy'] };
const events_eventSchema = object({
    Action: string(),
    timeNano: optional(number()),
    Actor: object({ ID: string(), Attributes: record(string(), string()) }),
});
const stateSchema = object({
    State: object({ Status: string() }),
    HostConfig: object({ AutoRemove: dist_boolean() }),
});
class EventStream {
    engine;
    workspace;
    response;
    stopped = false;
    facts;
    /** The labels of each container that was made during the run, and is not known to be removed. */
    existing = new Map();
    questions = [];
    constructor(engine, workspace) {
        this.engine = engine;
        this.workspace = workspace;
        this.facts = new ContainerFacts(engine, workspace);
    }
    async start() {
        await this.subscribe();
        this.questions.push(this.facts.noteEngine());
    }
    async subscribe() {
        const response = await this.engine.open(`/events?filters=${encodeURIComponent(JSON.stringify(FILTERS))}`);
        this.response = response;
        if (this.stopped)
            response.destroy();
        (0,external_node_readline_namespaceObject.createInterface)({ input: response })
            .on('line', (line) => this.onEvent(line))
            .on('error', () => undefined);
        response.once('close', () => void this.resubscribe());
    }
    async stop() {
        await (0,promises_namespaceObject.setTimeout)(DRAIN_MS);
        this.questions.push(this.facts.noteUnreaped(this.existing));
        const removals = [...this.existing.keys()].map((id) => this.removalUnderWay(id));
        await Promise.race([Promise.all(removals), (0,promises_namespaceObject.setTimeout)(REMOVAL_PATIENCE_MS, undefined, { ref: false })]);
        this.stopped = true;
        this.response?.destroy();
        await Promise.race([Promise.all(this.questions), (0,promises_namespaceObject.setTimeout)(ANSWER_PATIENCE_MS, undefined, { ref: false })]);
    }
    /** `docker stop` returns before a `--rm` container is removed, and an event can be late. Neither is left behind. */
    async removalUnderWay(id) {
        const found = await this.engine.ask(stateSchema, `/containers/${id}/json`);
        const status = found?.State.Status ?? 'removing';
        const isGoing = status === 'removing' || (status === 'exited' && found?.HostConfig.AutoRemove);
        while (isGoing && this.existing.has(id) && !this.stopped)
            await (0,promises_namespaceObject.setTimeout)(DRAIN_MS);
    }
    async resubscribe() {
        if (!this.stopped) {
            const effect = 'Containers made or removed while it was away may be missing, or seem left behind.';
            this.workspace.report(warning('events-gap', `The engine's event stream broke; did the engine restart? ${effect}`));
        }
        for (;;) {
            // Also before the first try, or a proxy that ends each stream at once would keep a core busy.
            await (0,promises_namespaceObject.setTimeout)(RECONNECT_MS, undefined, { ref: false });
            if (this.stopped)
                return;
            try {
                await this.subscribe();
                return;
            }
            catch {
                continue;
            }
        }
    }
    onEvent(line) {
        const parsed = safeParse(pipe(string(), parseJson(), events_eventSchema), line);
        if (!parsed.success)
            return;
        const { Action, Actor, timeNano } = parsed.output;
        const { name = '', image = '', signal, ...labels } = Actor.Attributes;
        const id = shortReference(Actor.ID);
        const action = Action.replace('health_status: ', '');
        // Stamped on arrival, since the engine's clock may be another machine's.
        this.workspace.append({
            k: 'container',
            id,
            t: now(),
            action,
            name,
            image,
            signal,
            lag: timeNano === undefined ? undefined : Date.now() / 1e3 - timeNano / 1e9,
            // The project's label says nothing: compose also puts it on the images that it builds.
            compose: 'com.docker.compose.config-hash' in labels || 'com.docker.compose.oneoff' in labels,
            stays: isMeantToStay(name, labels),
        });
        if (action === 'create')
            this.existing.set(id, labels);
        if (action === 'destroy')
            this.existing.delete(id);
        if (action === 'create')
            this.questions.push(this.facts.noteArchitecture(id, image));
        if (action === 'healthy')
            this.questions.push(this.facts.noteHealth(id));
    }
}
async function installEvents({ workspace, env }) {
    const stream = new EventStream(Engine.at(env), workspace);
    await stream.start();
    return { stop: () => stream.stop() };
}

;// CONCATENATED MODULE: ./build/js/record/hook-settings.js
// Makes the settings that the hooks in Python and Node start from.





function makeHookSettings(hook, workspace, relay, variables) {
    (0,external_node_fs_namespaceObject.mkdirSync)(workspace.path(TEST_MARKERS), { recursive: true });
    return {
        journal: workspace.journal,
        loss_marker: lossMarkerPath(workspace.journal),
        clock_id: CLOCK_ID,
        watcher_socket: workspace.path(WATCHER_SOCKET),
        engine_socket: relay?.engineSocket ?? '',
        relay_socket: relay?.socket ?? '',
        variables,
        runner_packages: listRunnersWith(hook)
            .flatMap(({ ownPackages }) => ownPackages)
            .join('|'),
        test_markers: workspace.path(TEST_MARKERS),
    };
}

;// CONCATENATED MODULE: ./build/js/record/sdk-detection.js
// Whether a project talks to the Engine API from a language that has no hook. Only then does `record: auto` change
// its DOCKER_HOST.


const FILES_READ = 200;
const MANIFESTS = [
    [
        /^go\.mod$/,
        /(?:docker\/docker(?!-)|moby\/moby|docker\/go-sdk|testcontainers-go|ory\/dockertest|go-dockerclient|orlangure\/gnomock)(?!.*\/\/ indirect)/,
    ],
    [/^pom\.xml$|\.(?:gradle|kts|sbt|versions\.toml)$/, /testcontainers|docker-java|quarkus-junit/],
    [
        /^(?:Cargo\.toml|Gemfile|mix\.exs)$|\.(?:gemspec|[cf]sproj|props)$/,
        /testcontainers|\bbollard\b|\bdocker-api\b|Docker\.DotNet/i,
    ],
];
/** Bun and Deno run Node's packages, but not Node's preload. */
const PACKAGE_JSON = [
    /^package\.json$/,
    /"(?:dockerode|docker-modem|testcontainers|@testcontainers\/[\w-]+|@docker\/node-sdk)"\s*:/,
];
function namesSdk(path, sdk) {
    try {
        return sdk.test((0,external_node_fs_namespaceObject.readFileSync)(path, 'utf8').replace(/^[ \t]*(?:#|\/\/).*/gm, ''));
    }
    catch {
        return false;
    }
}
/** `code` is that of the suite's scripts. */
function usesSdkWithoutHook(projectFiles, code) {
    const manifests = /\b(?:bunx?|deno) /.test(code) ? [...MANIFESTS, PACKAGE_JSON] : MANIFESTS;
    return manifests.some(([name, sdk]) => projectFiles
        .filter((path) => name.test((0,external_node_path_namespaceObject.basename)(path)))
        .slice(0, FILES_READ)
        .some((path) => namesSdk(path, sdk)));
}

;// CONCATENATED MODULE: ./build/js/record/shim-set.js
// Which shims a run gets, and what each of them is told.









const DOCKER_PROGRAMS = ['docker', 'docker-compose'];
const TEST_VARIABLES = RUNNERS.flatMap(({ testVariable }) => testVariable?.name ?? []);
/** `cp $(which docker) context/` would put our shim into a build. */
const FINDS_PROGRAM = /\b(?:which|command -v|type -[pP]) +docker\b/;
const COPIERS = ['cp', 'install'];
function installInterpreterShims(shims, placements) {
    const uses = placements.flatMap(({ variable, shimmed, spare }) => [...shimmed, ...spare].map((name) => ({ name, variable, isSpare: spare.includes(name) })));
    for (const [name, own] of groupBy(uses, (use) => use.name)) {
        const config = { variables: own.map(({ variable }) => variable), trail: SHIM_TRAIL };
        shims.install(name, 'interpreter.pl', config, own.every(({ isSpare }) => isSpare) ? SPARE_SHIMS : SHIMS);
    }
}
function installEnvShims(shims, variables, { workspace, env }) {
    // Under `env -i` a client falls back on the default socket, which the relay may replace only if it leads there.
    const keepsEngine = !env.DOCKER_HOST && engineHost(env) === DEFAULT_HOST;
    for (const name of ['env', 'printenv']) {
        shims.install(name, 'env.pl', {
            variables: variables.map((variable) => variable.name === 'DOCKER_HOST' && !keepsEngine ? { ...variable, programs: NEVER } : variable),
            test_variables: TEST_VARIABLES.flatMap((variable) => [variable, env[variable] ?? '']),
            test_markers: workspace.path(TEST_MARKERS),
        });
    }
}
/** What each of our paths was without us. A path comes before those that it starts with. */
function listReplacements(shims, variables, { env }) {
    const dockers = DOCKER_PROGRAMS.flatMap((name) => {
        const real = findProgram(name, env);
        return real === undefined ? [] : [[name, real]];
    });
    const programs = [...shims.installed, ...dockers].sort(([a], [b]) => b.length - a.length);
    return [
        ...programs.map(([name, real]) => [`${shims.folder}/${name}`, real]),
        [shims.folder + external_node_path_namespaceObject.delimiter + (env.PATH ?? ''), env.PATH ?? ''],
        [shims.folder, (0,external_node_path_namespaceObject.dirname)(dockers[0]?.[1] ?? '/usr/bin/docker')],
        ...variables.flatMap(({ undo }) => undo),
    ];
}
/** `address` is the watcher's. Without one the docker shims record nothing, and only take back what we added. */
function installShims(shims, address, placements, scripts, context) {
    const { workspace } = context;
    const variables = placements.map(({ variable }) => variable);
    installInterpreterShims(shims, placements);
    installEnvShims(shims, variables, context);
    const announcing = { address, runner_variables: RUNNERS.flatMap((runner) => runner.variables) };
    if (address)
        shims.install('sleep', 'shim.pl', announcing);
    const cleaning = { variables, folder: workspace.directory, undo: listReplacements(shims, variables, context) };
    const env_files = workspace.path('env-files');
    (0,external_node_fs_namespaceObject.mkdirSync)(env_files, { mode: 0o700 });
    for (const name of DOCKER_PROGRAMS)
        shims.install(name, 'shim.pl', { ...cleaning, ...announcing, env_files });
    if (FINDS_PROGRAM.test(scripts.code))
        for (const name of COPIERS)
            shims.install(name, 'shim.pl', cleaning);
}

;// CONCATENATED MODULE: ./build/js/record/project-files.js
// Lists the files that show which languages and SDKs a project uses.

const FOLDER_DEPTH = 4;
const NAMES = '{go.mod,pom.xml,Cargo.toml,Gemfile,mix.exs,package.json,pyproject.toml,requirements*.txt,' +
    '*.{gradle,kts,sbt,versions.toml,gemspec,csproj,fsproj,props,py,js,cjs,mjs,ts}}';
/** Looks in the repository's root, and in the working directory and some levels below it. Shallow files come first. */
function listProjectFiles(workingDirectory, root) {
    const ignore = ['**/node_modules/**', '**/vendor/**', '**/venv/**', '**/site-packages/**'];
    const shared = { absolute: true, expandDirectories: false, followSymbolicLinks: false, ignore };
    const nearby = globSync(`**/${NAMES}`, { ...shared, cwd: workingDirectory, deep: FOLDER_DEPTH });
    const atRoot = globSync([NAMES, 'gradle/*.versions.toml'], { ...shared, cwd: root });
    return [...atRoot, ...nearby.sort((a, b) => a.length - b.length)];
}

;// CONCATENATED MODULE: ./build/js/record/suite-scripts.js
// Reads the scripts that a suite's command leads to: shell scripts, Makefiles, package.json's scripts and .env files.
// They are only searched for words, to decide where a variable can be set without their noticing.







const suite_scripts_LIMITS = { files: 100, folders: 50, programs: 300, fileBytes: 256 * 1024, firstLineBytes: 200 };
/** The files that a program reads without being told to. */
const IMPLIED_FILES = new Map([
    ...['make', 'gmake', 'MAKE'].map((name) => [name, '{GNUmakefile,makefile,Makefile}']),
    ...['npm', 'yarn', 'pnpm', 'bun'].map((name) => [name, '{package.json,{packages,apps}/*/package.json}']),
    ['just', '{justfile,Justfile,.env}'],
    ['task', '{Taskfile.yml,Taskfile.yaml,.env}'],
    ['bats', '{,*/}*.{bats,bash}'],
]);
const COMPOSE_FILES = '{,docker-}compose*.{yml,yaml}';
const DOCKER_PAST_SHIM = /\/docker(?:-compose)?\s|\bsudo\b.*\bdocker\b/;
const SCRIPT_NAME = /\.(?:sh|bash|zsh|bats|mk)$|^(?!Dockerfile|Containerfile)[\w-]+$|^(?:Makefile|Taskfile)\./;
/** A wildcard for scripts, or for folders as in `suites/*` with a slash after it. */
const SCRIPT_PATTERN = /^(?!\/)(?:.*\*.*\.(?:sh|bash|bats|mk)|[\w./-]+\*\/)$/;
/** Folders that scripts often name, that can be large, and that hold no script of the suite's. */
const NOT_THE_SUITES = /^\/[^/]*$|^\/(?:usr\/(?!src\/)|(?:proc|sys|dev|etc|lib)\/)|\/node_modules(?:\/|$)/;
const ENV_FILE_NAME = /^\.env\b|\.env$/;
const SHELL_LINE = /^#!.*\b(?:(?:ba|da|z|k)?sh|bats|make)\b/;
const packageSchema = pipe(string(), parseJson(), object({ scripts: record(string(), string()) }));
function findFile(path) {
    try {
        return (0,external_node_fs_namespaceObject.statSync)(path, { throwIfNoEntry: false });
    }
    catch {
        return undefined;
    }
}
function listFolder(path) {
    try {
        return (0,external_node_fs_namespaceObject.readdirSync)(path);
    }
    catch {
        return [];
    }
}
function readStart(path, bytes) {
    try {
        const [descriptor, buffer] = [(0,external_node_fs_namespaceObject.openSync)(path, 'r'), Buffer.allocUnsafe(bytes)];
        const length = (0,external_node_fs_namespaceObject.readSync)(descriptor, buffer);
        (0,external_node_fs_namespaceObject.closeSync)(descriptor);
        return buffer.subarray(0, length).includes(0) ? '' : buffer.toString('utf8', 0, length);
    }
    catch {
        return '';
    }
}
function readInterpreterLine(path) {
    return /^#!.*/.exec(readStart(path, suite_scripts_LIMITS.firstLineBytes))?.[0] ?? '';
}
function removeComments(script) {
    return script.replace(/^[ \t]*#.*/gm, '').replace(/\\\n/g, ' ');
}
class ScriptSearch {
    code = [];
    defaults = [];
    interpreterLines = [];
    words = new Set();
    folders;
    files = new Set();
    listings = new Map();
    constructor(folders) {
        this.folders = new Set(folders);
    }
    addCode(script) {
        const code = removeComments(script);
        this.code.push(code);
        for (const word of code.match(/[\w./*@+-]+/g) ?? [])
            this.words.add(word);
    }
    /** A script may change folder, so each word is tried in each folder that any word names. */
    followWords() {
        const wordsTried = new Map();
        const countTried = (folder) => wordsTried.get(folder) ?? 0;
        while ([...this.folders].some((folder) => countTried(folder) < this.words.size)) {
            for (const folder of this.folders) {
                const words = [...this.words].slice(countTried(folder));
                wordsTried.set(folder, this.words.size);
                for (const word of words)
                    this.followWord(word, folder);
            }
        }
    }
    addComposeFiles() {
        for (const file of [...this.folders].flatMap((folder) => matchFiles(COMPOSE_FILES, folder))) {
            this.code.push(removeComments(readStart(file, suite_scripts_LIMITS.fileBytes)));
        }
    }
    followWord(word, folder) {
        // What is left of `$ROOT/scripts/a.sh` or `$(dirname "$0")/a.sh` is a path from one of the folders.
        const paths = unique([word, word.replace(/^\w*\//, '')]).filter((path) => this.mayExist(path, folder));
        const patterns = [...paths.filter((path) => SCRIPT_PATTERN.test(path)), IMPLIED_FILES.get((0,external_node_path_namespaceObject.basename)(word)) ?? []];
        const matches = patterns.flat().flatMap((pattern) => matchFiles(pattern, folder));
        for (const path of [...paths, ...matches])
            this.visit((0,external_node_path_namespaceObject.resolve)(folder, path));
    }
    /** Most words are no path, and one listing of the folder answers for them all. */
    mayExist(path, folder) {
        const [first = ''] = path.split('/', 1);
        if (!this.listings.has(folder))
            this.listings.set(folder, new Set(listFolder(folder)));
        return /^\.{0,2}$|\*/.test(first) || this.listings.get(folder)?.has(first) === true;
    }
    visit(path) {
        const stats = findFile(path);
        if (stats?.isDirectory())
            this.addFolder(path);
        if (!stats?.isFile() || this.files.has(path) || this.files.size >= suite_scripts_LIMITS.files)
            return;
        const [name, interpreter] = [(0,external_node_path_namespaceObject.basename)(path), readInterpreterLine(path)];
        const isScript = interpreter ? SHELL_LINE.test(interpreter) : SCRIPT_NAME.test(name);
        if (!isScript && !interpreter && !ENV_FILE_NAME.test(name) && name !== 'package.json')
            return;
        this.files.add(path);
        const text = readStart(path, suite_scripts_LIMITS.fileBytes);
        if (isScript) {
            this.addCode(text);
            this.addFolder((0,external_node_path_namespaceObject.dirname)(path));
        }
        else if (interpreter)
            this.interpreterLines.push(interpreter);
        else if (name !== 'package.json')
            this.defaults.push(removeComments(text));
        else if (is(packageSchema, text))
            this.addCode(Object.values(parse(packageSchema, text).scripts).join('\n'));
    }
    addFolder(path) {
        if (this.folders.size < suite_scripts_LIMITS.folders && !NOT_THE_SUITES.test(path))
            this.folders.add(path);
    }
}
function matchFiles(pattern, cwd) {
    const ignore = ['**/node_modules/**'];
    return globSync(pattern, {
        cwd,
        ignore,
        deep: 3,
        dot: true,
        onlyFiles: false,
        expandDirectories: false,
        absolute: true,
    });
}
/** Without a docker shim, Compose sees our variables as any script does, so its files count as scripts. */
function readSuiteScripts({ command, cwd, root, env }, hasDockerShim) {
    const search = new ScriptSearch([cwd, root]);
    search.addCode(typeof command === 'string' ? command : command.join(' '));
    const values = (search.code.join('\n').match(/(?<=\$\{?)\w+/g) ?? []).map((name) => env[name] ?? '');
    // A script may be named by a variable of the step, as in `run: $SCRIPT`.
    for (const value of values)
        search.words.add(value);
    search.followWords();
    const isDockerShimmed = hasDockerShim && !search.code.some((code) => DOCKER_PAST_SHIM.test(code));
    if (!isDockerShimmed)
        search.addComposeFiles();
    const programs = new Map();
    for (const word of [...search.words].filter((name) => /^\w[\w.-]*$/.test(name)).slice(0, suite_scripts_LIMITS.programs)) {
        const path = findProgram(word, env);
        if (path !== undefined)
            programs.set(word, readInterpreterLine(path));
    }
    const [code, defaults] = [search.code.join('\n'), search.defaults.join('\n')];
    const everything = [code, ...search.interpreterLines, ...programs.values(), ...values].join('\n');
    return { code, defaults, programs, everything, isDockerShimmed, projectFiles: listProjectFiles(cwd, root) };
}

;// CONCATENATED MODULE: ./build/js/record/watcher.js
// Keeps the watcher running for the length of the suite.





const MAX_RESTARTS = 5;
/** Its greeting is its socket's address, packed for this platform. */
async function startWatcher(perl, { workspace, probes, env }) {
    const endSignal = env.DOCKER_TEST_PROFILE_NO_PIDFD ? 'socket' : 'pidfd';
    const socket = workspace.path(WATCHER_SOCKET);
    const command = [perl, (0,external_node_path_namespaceObject.join)(probes, 'watcher.pl'), socket, workspace.journal, String(CLOCK_ID), endSignal];
    let restarts = 0;
    let current;
    const giveUp = () => {
        workspace.report(warning('watcher-gone', 'The process that times docker commands is gone. Later calls are missing.'));
    };
    const restart = () => {
        const effect = 'Calls that were running have their time up to then, and one that began just then may be missing.';
        workspace.report(warning('watcher-died', `The process that times docker commands was killed. ${effect}`));
        if (++restarts > MAX_RESTARTS)
            giveUp();
        else
            current = startHelper(command, workspace, restart).catch(giveUp);
    };
    const first = await startHelper(command, workspace, restart);
    current = Promise.resolve(first);
    return { greeting: first.greeting, stop: async () => (await current)?.stop() };
}

;// CONCATENATED MODULE: ./build/js/record/recorders.js
// Installs the recorders that were asked for. One that cannot work steps aside, and the report says so.



















const WHAT_IS_LOST = {
    cli: 'Docker commands were not recorded by the shim',
    pytest: 'pytest was not recorded',
    node: 'Node tests were not recorded',
    api: 'Engine API requests were not recorded',
    events: 'Containers were not recorded',
};
/** Without the shim most reports are empty. The others are often off for reasons that the user knows. */
const WORTH_A_WARNING = ['cli'];
const recorders_HOOKS = [
    { name: 'node', describe: describeNode, install: installNode },
    { name: 'pytest', describe: describePython, install: installPython },
];
class Installer {
    wanted;
    isAsked;
    context;
    installed = new Map();
    shims;
    constructor(wanted, 
    /** The user named the recorders, and did not leave them to `auto`. */
    isAsked, context) {
        this.wanted = wanted;
        this.isAsked = isAsked;
        this.context = context;
    }
    async installAll() {
        const { context } = this;
        const [relay, watcher] = await Promise.all([
            this.install('api', () => this.startRelay()),
            this.install('cli', () => startWatcher(this.needShims().perl, context)),
            this.install('events', () => installEvents(context)),
        ]);
        const shims = this.findShims();
        const scripts = readSuiteScripts(context, shims !== undefined);
        const dockerHost = relay ? this.placeDockerHost(relay, scripts) : [];
        const placements = [...(await this.installHooks(relay, dockerHost, scripts)), ...dockerHost];
        const inherited = placements.map(({ variable }) => variable).filter(({ reach }) => reach !== 'programs');
        for (const { name } of inherited)
            context.workspace.append({ k: 'variable', name });
        let env = addVariables(context.env, inherited);
        if (shims && (watcher || placements.length > 0)) {
            installShims(shims, watcher?.greeting ?? '', placements, scripts, context);
            env = { ...env, PATH: shims.folder + external_node_path_namespaceObject.delimiter + (env.PATH ?? '') };
        }
        if (watcher && !findProgram('docker', context.env) && !findProgram('docker-compose', context.env)) {
            context.workspace.report(note('no-docker', '`docker` is not on PATH.'));
        }
        return { env, changes: describeChanges(shims?.listOnPath() ?? [], placements, relay !== undefined) };
    }
    async install(name, work) {
        if (!this.wanted.includes(name))
            return undefined;
        try {
            if (process.platform === 'win32')
                throw new RecorderUnavailable('recording needs Linux or macOS');
            if (!this.context.workspace.hasFolder)
                throw new RecorderUnavailable('no temporary folder could be written');
            const recorder = await work();
            this.installed.set(name, recorder);
            return recorder;
        }
        catch (error) {
            const problem = error instanceof RecorderUnavailable && !WORTH_A_WARNING.includes(name) ? note : warning;
            this.context.workspace.report(problem(`${name}-off`, `${WHAT_IS_LOST[name]}, because ${errorMessage(error)}.`));
            return undefined;
        }
    }
    needShims() {
        return (this.shims ??= new Shims(this.context));
    }
    /** The other recorders work without shims too, wherever the environment is inherited. */
    findShims() {
        const isNeeded = this.wanted.some((name) => name !== 'events');
        try {
            return isNeeded && process.platform !== 'win32' && this.context.workspace.hasFolder
                ? this.needShims()
                : undefined;
        }
        catch {
            return undefined;
        }
    }
    async startRelay() {
        const relay = await startRelay(this.context);
        const obstacle = findObstacle(relay, this.context.env, this.isAsked);
        if (obstacle !== undefined && !recorders_HOOKS.some(({ name }) => this.wanted.includes(name))) {
            await relay.stop();
            throw new RecorderUnavailable(obstacle);
        }
        const restoreBuilder = rememberBuilder(relay, this.context.env);
        return { ...relay, stop: () => relay.stop().then(restoreBuilder) };
    }
    placeDockerHost(relay, scripts) {
        const { env, workspace } = this.context;
        if (!this.isAsked && !usesSdkWithoutHook(scripts.projectFiles, scripts.code))
            return [];
        const obstacle = findObstacle(relay, env, this.isAsked);
        if (obstacle === undefined)
            return placeDockerHost(relay, scripts, env, this.isAsked);
        workspace.report(note('api-off', `Engine API requests were recorded only in Python and Node, because ${obstacle}.`));
        return [];
    }
    async installHooks(relay, dockerHost, scripts) {
        const { context } = this;
        const hooks = recorders_HOOKS.map((hook) => ({
            ...hook,
            placement: placeHookVariable(hook.describe(context, scripts), scripts, context, this.isAsked),
        }));
        let usable = hooks.filter(({ name }) => this.wanted.includes(name));
        for (const hook of usable) {
            // Whoever asks for DOCKER_HOST wants the suite's own code to see it, so the hooks then leave it there.
            const hidden = [...usable.map(({ placement }) => placement), ...(this.isAsked ? [] : dockerHost)];
            const variables = hidden.map(({ variable }) => variable);
            const isInstalled = await this.install(hook.name, () => {
                hook.install(context, makeHookSettings(hook.name, context.workspace, relay, variables));
                return {};
            });
            if (!isInstalled)
                usable = usable.filter((other) => other !== hook);
        }
        return usable.map(({ placement }) => placement);
    }
}
async function startRecorders(asked, context) {
    const installer = new Installer(asked === 'auto' ? RECORDERS : asked, asked !== 'auto', context);
    const stop = async () => {
        await Promise.allSettled([...installer.installed.values()].map(async (recorder) => recorder.stop?.()));
    };
    try {
        const { env, changes } = await installer.installAll();
        return { env, changes, stop, recorders: RECORDERS.filter((name) => installer.installed.has(name)) };
    }
    catch (error) {
        context.workspace.report(warning('cli-off', `Nothing was recorded, because ${errorMessage(error)}.`));
        await stop();
        return { env: context.env, changes: undefined, stop: () => Promise.resolve(), recorders: [] };
    }
}

;// CONCATENATED MODULE: ./build/js/record/process-tree.js
// Ends a suite: its process group, and whatever it started in other groups.



/** A cancelled job has 7.5 s in all, and the report must fit in what these leave. */
const GRACE_AFTER_FIRST_SIGNAL_MS = 2500;
const GRACE_AFTER_SIGTERM_MS = 1000;
const GRACE_AFTER_SIGKILL_MS = 250;
const POLL_MS = 50;
const FOLLOW_MS = 500;
/** In /proc/PID/stat the state is field 3 and the start time field 22. */
const START_TIME_AFTER_STATE = 18;
/** Each as "pid state parent group". Slim images have no `ps`, and macOS has no /proc. */
function statusLines() {
    if (!(0,external_node_fs_namespaceObject.existsSync)('/proc/self/stat')) {
        const { stdout, error } = (0,external_node_child_process_namespaceObject.spawnSync)('ps', ['-A', '-o', 'pid=,state=,ppid=,pgid='], { encoding: 'utf8' });
        return error ? [] : stdout.split('\n');
    }
    return (0,external_node_fs_namespaceObject.readdirSync)('/proc')
        .filter((name) => /^\d+$/.test(name))
        .map((pid) => {
        try {
            return (0,external_node_fs_namespaceObject.readFileSync)(`/proc/${pid}/stat`, 'latin1').replace(/\(.*\) /s, '');
        }
        catch {
            return '';
        }
    });
}
function liveProcesses() {
    return statusLines()
        .map((line) => line.trim().split(/\s+/, 4))
        .filter(([, state]) => state !== undefined && !state.startsWith('Z'))
        .map(([pid, , parent, group]) => ({ pid: Number(pid), parent: Number(parent), group: Number(group) }));
}
/** When a process started, in the system's own terms. Nothing if it has ended. */
function readStartTime(pid) {
    try {
        const hasProc = existsSync('/proc/self/stat');
        const status = hasProc
            ? readFileSync(`/proc/${pid}/stat`, 'latin1').replace(/.*\) /s, '')
            : execFileSync('ps', ['-o', 'state=,lstart=', '-p', String(pid)], { encoding: 'utf8', stdio: 'pipe' });
        const [state = '', ...rest] = status.trim().split(/\s+/);
        if (state.startsWith('Z'))
            return undefined;
        return hasProc ? rest[START_TIME_AFTER_STATE] : rest.join('-');
    }
    catch {
        return undefined;
    }
}
/** Names a live process by its pid and its start, so that a later one with that pid is not taken for it. */
function identifyProcess(pid) {
    const startTime = readStartTime(pid);
    return startTime ? `${pid} ${startTime}` : '';
}
/** The pid of the process that `identifyProcess` named, if it still lives. */
function findProcess(identity) {
    const pid = parseInt(identity);
    return pid > 0 && identifyProcess(pid) === identity ? pid : undefined;
}
function sendSignal(pid, signal) {
    try {
        process.kill(pid, signal);
    }
    catch {
        // It has ended already, or is another user's.
    }
}
class ProcessTree {
    root;
    /** Remembered, because a process whose parent dies is no longer a descendant. */
    members;
    constructor(root) {
        this.root = root;
        this.members = new Set([root]);
    }
    /**
     * For a suite with no group of its own. Ctrl-C may end a script before we look, and nothing then leads to its
     * children. Returns what stops the following.
     */
    follow() {
        const timer = setInterval(() => this.refresh(), FOLLOW_MS);
        return () => clearInterval(timer);
    }
    /** As the runner does: a signal that lets fixtures clean up, then SIGTERM, then SIGKILL. */
    async end(first) {
        if (process.platform === 'win32') {
            (0,external_node_child_process_namespaceObject.spawnSync)('taskkill', ['/pid', String(this.root), '/t', '/f']);
            return;
        }
        if (first !== 'already signalled')
            this.signal(first);
        if (await this.goneWithin(GRACE_AFTER_FIRST_SIGNAL_MS))
            return;
        this.signal('SIGTERM');
        if (await this.goneWithin(GRACE_AFTER_SIGTERM_MS))
            return;
        this.signal('SIGKILL');
        // A process may have been started between the look and the signal.
        if (!(await this.goneWithin(GRACE_AFTER_SIGKILL_MS)))
            this.signal('SIGKILL');
    }
    signal(signal) {
        const others = this.refresh().filter(({ group }) => group !== this.root);
        sendSignal(-this.root, signal);
        for (const { pid } of others)
            sendSignal(pid, signal);
    }
    refresh() {
        const live = liveProcesses();
        const belongs = ({ pid, parent, group }) => group === this.root || this.members.has(pid) || this.members.has(parent);
        for (let size = -1; size !== this.members.size;) {
            size = this.members.size;
            for (const { pid } of live.filter(belongs))
                this.members.add(pid);
        }
        const alive = live.filter(belongs);
        this.members = new Set(alive.map(({ pid }) => pid));
        return alive;
    }
    async goneWithin(ms) {
        const deadline = performance.now() + ms;
        while (this.refresh().length > 0) {
            if (performance.now() > deadline)
                return false;
            await (0,promises_namespaceObject.setTimeout)(POLL_MS);
        }
        return true;
    }
}

;// CONCATENATED MODULE: ./build/js/record/suite.js
// Runs the suite as it would run without us, and ends it on a timeout or a signal.





/** As from coreutils' `timeout`. */
const TIMEOUT_EXIT_CODE = 124;
const OWN_SIGNAL_MS = 100;
function hasTerminal() {
    try {
        (0,external_node_fs_namespaceObject.closeSync)((0,external_node_fs_namespaceObject.openSync)('/dev/tty', 'r'));
        return true;
    }
    catch {
        return false;
    }
}
function deathBy(signal) {
    return { exitCode: 128 + external_node_os_namespaceObject.constants.signals[signal], signal };
}
function failedToStart(error) {
    const notFound = error.code === 'ENOENT';
    const spawnError = notFound ? 'command not found' : error.code === 'EACCES' ? 'permission denied' : error.message;
    return { exitCode: notFound ? 127 : 126, signal: null, spawnError };
}
async function runSuite(suite) {
    const { cancelled, cwd, env, stdin } = suite;
    if (cancelled.aborted)
        return { ...deathBy(cancelled.reason), interrupted: 'cancel' };
    // Node can give a child its own group only with its own session, which would take its terminal away.
    const sharesTerminal = stdin === 'inherit' && hasTerminal();
    const detached = !sharesTerminal && process.platform !== 'win32';
    const [program = '', ...args] = suite.argv;
    // Inherited output stays live, and a background child that keeps it open holds nothing of ours.
    let child;
    try {
        child = (0,external_node_child_process_namespaceObject.spawn)(program, args, { cwd, env, detached, stdio: [stdin, 'inherit', 'inherit'] });
    }
    catch (error) {
        // Node throws for some causes, and emits an error for the others.
        return failedToStart(error);
    }
    if (child.pid !== undefined)
        suite.onStart?.(child.pid);
    const tree = child.pid === undefined ? undefined : new ProcessTree(child.pid);
    const stopFollowing = sharesTerminal ? tree?.follow() : undefined;
    let interrupted;
    let ending;
    const interrupt = (reason, signal) => {
        if (interrupted || !tree)
            return;
        interrupted = reason;
        suite.onInterrupt(reason);
        const cameFromTerminal = reason === 'cancel' && sharesTerminal && signal === 'SIGINT';
        ending = tree.end(cameFromTerminal ? 'already signalled' : signal);
    };
    const onCancel = () => {
        interrupt('cancel', cancelled.reason);
    };
    cancelled.addEventListener('abort', onCancel);
    const timer = suite.timeoutMs && setTimeout(interrupt, suite.timeoutMs, 'timeout', 'SIGINT');
    const verdict = await new Promise((resolve) => {
        child.once('error', (error) => {
            resolve(failedToStart(error));
        });
        child.once('exit', (code, signal) => {
            resolve(signal ? deathBy(signal) : { exitCode: code ?? 1, signal: null });
        });
    });
    clearTimeout(timer);
    // Ctrl-C reaches the suite and us at once, and we may hear of its death first.
    if (sharesTerminal && !interrupted && verdict.exitCode === deathBy('SIGINT').exitCode)
        await (0,promises_namespaceObject.setTimeout)(OWN_SIGNAL_MS);
    stopFollowing?.();
    cancelled.removeEventListener('abort', onCancel);
    await ending;
    return { ...verdict, interrupted, exitCode: interrupted === 'timeout' ? TIMEOUT_EXIT_CODE : verdict.exitCode };
}

;// CONCATENATED MODULE: ./build/js/app/reporter-process.js
// Starts and watches the process that makes the report. It loads nothing large, so that a host can start that
// process first and load its own code meanwhile.


const REPORTER_ARGUMENT = '--report-for-parent';
const KEPT_STDERR_CHARACTERS = 1 << 16;
/** Whether this process was started by a `ReporterProcess`. */
function isReporter() {
    return process.argv[2] === REPORTER_ARGUMENT && process.send !== undefined;
}
function causeOfDeath(code, signal, stderr) {
    if (/out of memory|bad_alloc/i.test(stderr))
        return 'it ran out of memory';
    if (signal === 'SIGKILL')
        return 'its process was killed by SIGKILL, as happens when the machine runs out of memory';
    return signal ? `its process was killed by ${signal}` : `its process ended with exit code ${String(code)}`;
}
/** One child process, and what it has told us so far. */
class ReporterProcess {
    news = {};
    /** Resolves once the process is gone, with the cause if that came early. */
    ended;
    snapshot;
    child;
    progress;
    constructor() {
        let onSnapshot;
        this.snapshot = new Promise((resolve) => (onSnapshot = resolve));
        this.ended = this.run((news) => {
            Object.assign(this.news, news);
            if (news.isReady)
                onSnapshot(news.before);
            if (news.progress)
                this.progress?.(...news.progress);
        })
            .catch((error) => `its process could not be started (${errorMessage(error)})`)
            .finally(() => onSnapshot(undefined));
    }
    prepare(plan, progress) {
        this.progress = progress;
        this.send(plan);
    }
    /** Only now is the child's log passed on, because the suite has had the output to itself. */
    perform(task) {
        this.child?.stdout?.on('data', (chunk) => process.stdout.write(chunk));
        this.send(task);
        return this.ended;
    }
    send(message) {
        // A child that is dead cannot be written to, and `ended` says why it died.
        if (this.child?.connected)
            this.child.send(message, () => undefined);
    }
    run(onNews) {
        return new Promise((resolve, reject) => {
            // A session of its own keeps Ctrl-C away from it. It gets pipes, since Node would make an inherited output
            // non-blocking under the suite, and would print a native stack trace there when it aborts.
            this.child = (0,external_node_child_process_namespaceObject.spawn)(process.execPath, [...process.execArgv, process.argv[1] ?? '', REPORTER_ARGUMENT], {
                detached: process.platform !== 'win32',
                stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
            });
            let stderr = '';
            this.child.on('error', reject).on('message', onNews);
            this.child.stderr?.on('data', (chunk) => {
                stderr = (stderr + chunk.toString()).slice(-KEPT_STDERR_CHARACTERS);
            });
            this.child.once('close', (code, signal) => {
                resolve(this.news.isDone ? undefined : (this.news.error ?? causeOfDeath(code, signal, stderr)));
            });
        });
    }
}

;// CONCATENATED MODULE: ./build/js/app/reporter.js

class Reporter {
    options;
    host;
    first;
    /** The process gets its plan at once, so that it fetches baselines while a suite runs. */
    constructor(options, host, { started = new ReporterProcess(), takesSnapshot = false } = {}) {
        this.options = options;
        this.host = host;
        this.first = started;
        started.prepare({ options, takesSnapshot }, host.progress);
    }
    /** The files that match `path` before the suite starts, or nothing if they could not be listed. */
    snapshot() {
        return this.first.snapshot;
    }
    /** Never throws. A process that died before it touched the run is replaced by one that fetches no baselines. */
    async report(task) {
        let current = this.first;
        let trouble = await current.perform(task);
        if (trouble !== undefined && !current.news.hasBegun) {
            current = new ReporterProcess();
            current.prepare({ options: this.options, takesSnapshot: false, earlierTrouble: trouble }, this.host.progress);
            trouble = await current.perform(task);
        }
        const { failures = [], summary, isSummaryWritten } = current.news;
        return { failures, summary, isSummaryWritten, trouble };
    }
}

;// CONCATENATED MODULE: ./build/js/app/profile-suite.js
// Runs a suite under the recorders.












const BASH = ['bash', '--noprofile', '--norc', '-eo', 'pipefail'];
const NOTICEABLE_CLOCK_STEP_S = 1;
function toArgv(command, workspace) {
    if (typeof command !== 'string')
        return command;
    const file = workspace.tryInstall('run.sh', `${command}\n`);
    return file === undefined ? [...BASH, '-c', command] : [...BASH, file];
}
/** The handlers stay, so that a second signal cannot end us halfway through the report. */
function onSignals() {
    const controller = new AbortController();
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'])
        process.on(signal, () => controller.abort(signal));
    return controller.signal;
}
async function profileSuite(command, options, host, { started, onWorkspace, onStart } = {}) {
    const cancelled = onSignals();
    const reporter = new Reporter(options, host, { started, takesSnapshot: true });
    const workspace = Workspace.create(host.temporaryDirectory);
    onWorkspace?.(workspace.directory);
    const cwd = options['working-directory'];
    const probes = (0,external_node_path_namespaceObject.join)(host.bundleDirectory, 'probes');
    const { env, recorders, changes, stop } = await startRecorders(options.record, {
        workspace,
        probes,
        command,
        cwd,
        root: repositoryRoot(cwd),
        env: suiteEnvironment(options, host),
    });
    const before = await reporter.snapshot();
    if (before)
        saveSnapshot(workspace, before);
    const argv = toArgv(command, workspace);
    const id = (0,external_node_crypto_namespaceObject.randomBytes)(6).toString('hex');
    const start = now();
    workspace.append({ k: 'suite', id, t: start, started_at: new Date().toISOString(), command, recorders });
    const clockStep = watchClock();
    const minutes = options['timeout-minutes'];
    const verdict = await runSuite({
        argv,
        cwd,
        env: cwd === process.cwd() ? env : { ...env, PWD: cwd },
        stdin: typeof command === 'string' ? 'ignore' : 'inherit',
        timeoutMs: minutes && minutes * 60_000,
        cancelled,
        onStart,
        onInterrupt: (reason) => workspace.append({ k: 'interrupt', t: now(), reason }),
    });
    const end = now();
    workspace.append({ k: 'finish', t: end, exit_code: verdict.exitCode, signal: verdict.signal });
    if (verdict.spawnError !== undefined) {
        workspace.report(warning('not-started', `Could not start ${quote(argv[0] ?? '')}: ${verdict.spawnError}.`));
    }
    if (verdict.exitCode !== 0 && !verdict.spawnError && changes)
        workspace.report(changes);
    if (clockStep() >= NOTICEABLE_CLOCK_STEP_S) {
        const effect = 'Later calls, sleeps and tests have wrong times or are missing.';
        workspace.report(warning('clock-stepped', `The clock moved by ${text_formatDuration(clockStep())} during the run. ${effect}`));
    }
    await stop();
    const report = async () => {
        const run = { ...workspace.handOver(), before };
        const outcome = await reporter.report({ run, isUrgent: verdict.interrupted === 'cancel' });
        // A reporter that died may have left the journal, which holds unmasked commands.
        workspace.retire();
        return outcome;
    };
    return { verdict, elapsedSeconds: end - start, report };
}
/** Why the suite fails its step, if it does. */
function describeFailure({ exitCode, signal, interrupted }, options) {
    if (interrupted === 'timeout') {
        return `The suite timed out after ${formatDuration((options['timeout-minutes'] ?? 0) * 60)} (timeout-minutes).`;
    }
    if (interrupted === 'cancel')
        return 'The suite was cancelled.';
    if (signal)
        return `The suite was killed by ${signal} (exit code ${exitCode}).`;
    return exitCode === 0 ? undefined : `The suite failed with exit code ${exitCode}.`;
}

;// CONCATENATED MODULE: ./build/js/report/json.js








function orNull(seconds) {
    return seconds === undefined ? null : roundToMilli(seconds);
}
function totalKeys({ call: docker, sleep, byOperation }) {
    return {
        total_docker_s: roundToMilli(docker.total),
        total_sleep_s: roundToMilli(sleep.total),
        total_wall_s: roundToMilli(docker.total + sleep.total),
        by_subcommand: Object.fromEntries(byOperation.map(([operation, { count, total, average, longest }]) => [
            operation,
            { count, total_s: roundToMilli(total), avg_s: roundToMilli(average), max_s: roundToMilli(longest) },
        ])),
    };
}
function summarise({ profile, totals, coverage, breakdown, partial }) {
    return {
        total_tests: profile.tests.length,
        total_calls: totals.call.count,
        total_sleeps: totals.sleep.count,
        ...totalKeys(totals),
        calls_measured: coverage.call,
        sleeps_measured: coverage.sleep,
        partial,
        elapsed_s: orNull(breakdown?.elapsed),
        busy_docker_s: coverage.call === 'none' ? null : orNull(breakdown?.docker),
        busy_sleep_s: coverage.sleep === 'none' ? null : orNull(breakdown?.sleepBusy),
        unexplained_s: orNull(breakdown && breakdown.rest + (breakdown.testCode ?? 0)),
        workers: breakdown?.workers ?? null,
        breakdown: breakdown
            ? {
                docker_s: roundToMilli(breakdown.docker),
                sleep_s: roundToMilli(breakdown.sleep),
                test_code_s: orNull(breakdown.testCode),
                outside_tests_s: roundToMilli(breakdown.rest),
            }
            : null,
    };
}
function sumPhases(entry) {
    const phases = [...groupBy(entry.spans ?? [], (span) => span.phase)].flatMap(([phase, spans]) => phase ? [[phase, roundToMilli(sumBy(spans, (span) => span.duration_s))]] : []);
    return phases.length > 0 ? Object.fromEntries(phases) : undefined;
}
function derivedKeys(entry) {
    const fixtures = listFixtureUses(entry).map(({ name, scope, seconds }) => ({
        name,
        scope,
        elapsed_s: roundToMilli(seconds),
    }));
    const totals = computeTotals([entry]);
    const { by_subcommand, ...times } = totalKeys(totals);
    return {
        elapsed_s: orNull(elapsedSeconds(entry)),
        ...times,
        call_count: totals.call.count,
        sleep_count: totals.sleep.count,
        by_subcommand,
        phases: sumPhases(entry),
        fixtures: fixtures.length > 0 ? fixtures : undefined,
    };
}
/** Keeps the published fields, in the schema's order, so that a record is written the same way wherever it came from. */
function publish(facts, fields, record = {}) {
    for (const key in fields) {
        const value = facts[key];
        if (value !== undefined)
            record[key] = isLocation(value) ? formatLocation(value) : value;
    }
    return record;
}
function publishActivity(activity) {
    const { type, fields } = kindOf(activity);
    return publish(activity.asWritten ? { ...activity, ...activity.asWritten } : activity, fields, { type });
}
/** A record to a line. */
function formatRecords(records, indent) {
    const lines = records.map((record) => `\n${indent}  ${JSON.stringify(record)}`);
    return records.length === 0 ? '[]' : `[${lines.join()}\n${indent}]`;
}
/** The keys of an object, without its braces. */
function formatKeys(record) {
    return JSON.stringify(record).slice(1, -1);
}
function* json_entries(list) {
    for (const [index, entry] of list.entries()) {
        const { role, measured, spans, elapsed_s, ...facts } = entry;
        const head = {
            ...publish({ ...facts, kind: role === 'test' ? undefined : role }, ENTRY_FIELDS),
            ...keysByKind('_measured', (kind) => measured[kind] === 'all'),
            ...keysByKind('_gap', (kind) => (measured[kind] === 'all' ? undefined : measured[kind])),
        };
        yield `${index === 0 ? '[' : ','}\n    {\n      ${formatKeys(head)},\n      ${formatKeys(derivedKeys(entry))}`;
        const lists = { spans, ...keysByKind('', (kind) => listActivities(entry, kind).map(publishActivity)) };
        for (const [key, records] of Object.entries(lists)) {
            if (records)
                yield `,\n      "${key}": ${formatRecords(records, '      ')}`;
        }
        yield '\n    }';
    }
    yield list.length === 0 ? '[]' : '\n  ]';
}
function* renderJson(analysis) {
    const { facts } = analysis;
    const head = {
        format_version: FORMAT_VERSION,
        run: analysis.run ?? null,
        runs: facts.runs.length > 1 ? facts.runs : undefined,
        summary: summarise(analysis),
        findings: analysis.findings.map(({ stretches, ...finding }) => ({
            ...finding,
            location: formatLocation(finding.location) ?? null,
        })),
        problems: facts.problems,
    };
    yield JSON.stringify(head, null, 2).replace(/\n}$/, '');
    const containers = facts.containers.map((container) => publish(container, containerSchema.entries));
    yield `,\n  "containers": ${formatRecords(containers, '  ')}`;
    yield ',\n  "shared": ';
    yield* json_entries(facts.shared);
    yield ',\n  "tests": ';
    yield* json_entries(facts.tests);
    yield '\n}\n';
}

;// CONCATENATED MODULE: ./build/js/report/markdown.js
// Blocks to GitHub-flavoured Markdown, in which a user's text stays text.


const MARKUP = [
    /[\\`*[\]<>|~&$#]/,
    // Inside a word it is no emphasis, and test names are full of it.
    /(?<![a-z\d])_|_(?![a-z\d])/,
    // An address, an :emoji:, or the start of an image before a link.
    /:(?=\/\/|\w+:)|(?<=www)\.|!$/,
];
const ANY_MARKUP = new RegExp(MARKUP.map(({ source }) => source).join('|'), 'gi');
function escapeText(text) {
    return (escapeControls(text)
        .replace(ANY_MARKUP, '\\$&')
        // GitHub links `@name` and `#12` after parsing, whatever was escaped. A word joiner stops that.
        .replace(/@|#(?=\d)/g, '$&&#8288;'));
}
/** At the start of a block, these would open a list, a rule or indented code. */
function escapeStart(markdown) {
    return markdown.replace(/^ +/, '').replace(/^[-+]|(?<=^\d+)[.)](?= |$)/, '\\$&');
}
/** Neighbours of one kind become one: apart, their marks would run together, or a pattern would be split. */
function coalesced(text) {
    const result = [];
    for (const inline of inlines(text).filter((item) => plainText(item) !== '')) {
        const last = result.at(-1);
        if (typeof last === 'string' && typeof inline === 'string')
            result.splice(-1, 1, last + inline);
        else if (isCode(last) && isCode(inline))
            result.splice(-1, 1, { code: last.code + inline.code });
        else
            result.push(inline);
    }
    return result;
}
function isCode(inline) {
    return typeof inline === 'object' && 'code' in inline;
}
/** Asterisks count only where they touch a letter on the inside, or a space on the outside. */
function strong(text) {
    return /^[a-z\d].*[a-z\d.:]$/i.test(text) ? `**${escapeText(text)}**` : `<strong>${escapeText(text)}</strong>`;
}
function codeSpan(raw, inTable) {
    const text = escapeControls(raw);
    // Parsers disagree on a backslash before a table's `\|`, so that case is spelled in entities.
    if (text.trim() === '' || (inTable && text.includes('\\|'))) {
        return `<code>${text.replace(/[ -/:-@[-`{-~]/g, (character) => `&#${character.charCodeAt(0)};`)}</code>`;
    }
    const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
    const fence = '`'.repeat(longestRun + 1);
    const padding = /^[` ]|[` ]$/.test(text) ? ' ' : '';
    return fence + padding + (inTable ? text.replaceAll('|', '\\|') : text) + padding + fence;
}
function linked(label, url) {
    if (url === undefined)
        return label;
    const escape = (character) => `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`;
    return `[${label}](${url.replace(/[\s<>|\\`]/g, encodeURIComponent).replace(/[()]/g, escape)})`;
}
class Markdown {
    link;
    constructor(link) {
        this.link = link;
    }
    blocks(blocks) {
        return blocks.map((block) => `${this.block(block)}\n\n`).join('');
    }
    block(block) {
        switch (block.kind) {
            case 'title':
                return `## ${this.text(block.text)}`;
            case 'heading':
                return `### ${this.text(block.text)}`;
            case 'paragraph':
                return escapeStart(this.text(block.text));
            case 'warning':
                return `> ⚠️ ${this.text(block.text)}`;
            case 'list':
                return block.items
                    .map((lines, index) => `${block.ordered ? `${index + 1}.` : '-'} ${escapeStart(lines.map((line) => this.text(line)).join('<br>'))}`)
                    .join('\n');
            case 'table':
                return this.table(block);
            case 'details':
                return `<details><summary>${escapeHtml(escapeControls(block.title))}</summary>\n\n${this.blocks(block.blocks)}</details>`;
            case 'mermaid':
                return `\`\`\`mermaid\n${block.source}\n\`\`\``;
        }
    }
    table({ columns, rows }) {
        const line = (cells) => `| ${cells.join(' | ')} |`;
        return [
            line(columns.map(({ title }) => escapeText(title))),
            line(columns.map(({ numeric }) => (numeric ? '--:' : ':--'))),
            ...rows.map((row) => line(row.map((cell) => this.text(cell, true)))),
        ].join('\n');
    }
    text(text, inTable = false) {
        return coalesced(text)
            .map((inline) => this.inline(inline, inTable))
            .join('');
    }
    inline(inline, inTable) {
        if (typeof inline === 'string')
            return escapeText(inline);
        if ('code' in inline)
            return codeSpan(inline.code, inTable);
        if ('strong' in inline)
            return strong(inline.strong);
        if ('share' in inline)
            return escapeText(plainText(inline));
        if ('place' in inline)
            return linked(codeSpan(plainText(inline), inTable), this.link?.(inline.place));
        return linked(escapeText(inline.link), inline.url);
    }
}
/** The same blocks, less their last table row or else their last block. */
function shortened(blocks) {
    const last = blocks.at(-1);
    const rest = blocks.slice(0, -1);
    if (last?.kind === 'table' && last.rows.length > 1)
        return [...rest, { ...last, rows: last.rows.slice(0, -1) }];
    return rest.at(-1)?.kind === 'heading' ? rest.slice(0, -1) : rest;
}
/** Drops detail from the end until it fits, and says so. It is empty if not even that fits. */
function renderMarkdown(blocks, { link, maxBytes = Infinity } = {}) {
    const markdown = new Markdown(link);
    for (let kept = [...blocks], cuts = 0;; kept = shortened(kept), cuts++) {
        const notice = `_${pluralize(cuts, 'row or section was', 'rows or sections were')} left out to fit. The artifact has the whole report._\n`;
        const text = markdown.blocks(kept) + (cuts > 0 ? notice : '');
        if (new TextEncoder().encode(text).length <= maxBytes)
            return text;
        if (kept.length === 0)
            return '';
    }
}

;// CONCATENATED MODULE: ./build/js/report/sections/details.js






const details_SHOWN = 25;
/** Quicker fixtures, such as `monkeypatch`, would only fill the table. */
const NOTICEABLE_S = 0.01;
function titled(title, count) {
    return count > details_SHOWN ? `${title} (the top ${details_SHOWN} of ${formatNumber(count)})` : title;
}
function fixtures({ entries }) {
    const all = groupByFixture(entries).filter((fixture) => fixture.seconds >= NOTICEABLE_S);
    return folded(titled('Time by fixture', all.length), table(largest(all, details_SHOWN, (fixture) => fixture.seconds), [
        { title: 'Fixture', cell: ({ name }) => code(name) },
        { title: 'Scope', cell: ({ scope }) => scope },
        { title: 'Set-ups', numeric: true, cell: ({ setUps }) => formatNumber(setUps) },
        { title: 'Total', numeric: true, cell: ({ seconds }) => text_formatDuration(seconds) },
        ...waitingColumns(),
    ]));
}
function files({ entries }) {
    const all = groupByFile(entries);
    const rows = largest(all, details_SHOWN, (file) => file.seconds).map((file) => ({
        ...file,
        totals: computeTotals(file.entries),
    }));
    return folded(titled('Time by file', all.length), table(rows, [
        { title: 'File', cell: ({ file }) => code(file) },
        {
            title: 'Tests',
            numeric: true,
            cell: (file) => formatNumber(file.entries.filter((entry) => entry.role === 'test').length),
        },
        { title: 'Total', numeric: true, cell: ({ seconds }) => text_formatDuration(seconds) },
        ...waitingColumns(),
    ]));
}
function containers({ profile }) {
    const rank = (container) => container.lifetime_s + (containerEnd(container) ? 1e9 : 0);
    return folded(titled('Containers', profile.containers.length), table(largest(profile.containers, details_SHOWN, rank), [
        { title: 'Container', cell: ({ name }) => code(name) },
        { title: 'Image', cell: ({ image }) => code(image) },
        {
            title: 'Made by',
            cell: ({ owner, fixture }) => fixture && fixture !== owner ? [code(fixture), ' for ', code(owner)] : code(owner),
        },
        { title: 'Lifetime', numeric: true, cell: ({ lifetime_s }) => text_formatDuration(lifetime_s) },
        {
            title: 'Healthy after',
            numeric: true,
            cell: ({ time_to_healthy_s }) => (time_to_healthy_s === undefined ? '' : text_formatDuration(time_to_healthy_s)),
        },
        { title: 'End', cell: containerEnd },
    ]));
}

;// CONCATENATED MODULE: ./build/js/report/sections/operations.js




const OPERATIONS_SHOWN = 20;
function operations_operations({ totals, coverage, entries }) {
    if (totals.call.count + totals.sleep.count === 0)
        return [];
    const whole = totals.call.total + totals.sleep.total;
    const rows = [
        ...totals.byOperation.slice(0, OPERATIONS_SHOWN).map(([name, tally]) => ({ name: code(name), tally })),
        { name: 'sleep', tally: coverage.sleep === 'none' ? undefined : totals.sleep },
    ].sort((a, b) => (b.tally?.total ?? -1) - (a.tally?.total ?? -1));
    const hidden = totals.byOperation.slice(OPERATIONS_SHOWN);
    const streams = sumBy(entries, (entry) => sumBy(entry.activities, ({ stream }) => Number(stream === true)));
    const footnotes = [
        hidden.length > 0 &&
            `${pluralize(hidden.length, 'more operation')} took ${text_formatDuration(sumBy(hidden, ([, tally]) => tally.total))}.`,
        streams > 0 &&
            `${pluralize(streams, 'stream')} ran in the background and ${streams === 1 ? 'adds' : 'add'} no time.`,
    ].filter((footnote) => footnote !== false);
    return section('Time by operation', [
        ...table(rows, [
            { title: 'Operation', cell: ({ name }) => name },
            { title: 'Count', numeric: true, cell: ({ tally }) => (tally ? formatNumber(tally.count) : '') },
            { title: 'Total', numeric: true, cell: ({ tally }) => (tally ? text_formatDuration(tally.total) : NOT_MEASURED) },
            {
                title: 'Average',
                numeric: true,
                optional: true,
                cell: ({ tally }) => (tally ? text_formatDuration(tally.average) : ''),
            },
            {
                title: 'Longest',
                numeric: true,
                optional: true,
                cell: ({ tally }) => (tally ? text_formatDuration(tally.longest) : ''),
            },
            { title: 'Share', optional: true, cell: ({ tally }) => (tally ? shareBar(tally.total, whole) : '') },
        ]),
        ...(footnotes.length > 0 ? [paragraph(footnotes.join(' '))] : []),
    ]);
}

;// CONCATENATED MODULE: ./build/js/report/sections/slowest.js







const slowest_SHOWN = 10;
function slowestTests({ profile }) {
    const rows = largest(profile.tests, slowest_SHOWN, costSeconds).map((test) => ({
        test,
        entries: [test],
        totals: computeTotals([test]),
    }));
    const timed = rows.some(({ test }) => isTimed(test));
    return section('Slowest tests', table(rows, [
        { title: 'Test', cell: ({ test }) => entryName(test) },
        timed
            ? { title: 'Elapsed', numeric: true, cell: ({ test }) => cells_seconds(elapsedSeconds(test)) }
            : { title: 'Total', numeric: true, cell: ({ test }) => text_formatDuration(costSeconds(test)) },
        ...waitingColumns(),
        { title: 'Outcome', optional: true, cell: ({ test }) => (test.outcome === 'passed' ? '' : (test.outcome ?? '')) },
    ]));
}
function slowestCalls({ entries }) {
    const listWaitedFor = (entry) => listActivities(entry, 'call').filter(({ stream }) => !stream);
    // The slowest calls are all in the entries whose longest calls are the slowest.
    const waitedFor = largest(entries.filter((entry) => listWaitedFor(entry).length > 0), slowest_SHOWN, (entry) => maxBy(listWaitedFor(entry), waitedSeconds)).flatMap((entry) => listWaitedFor(entry).map((call) => ({ entry, call })));
    return section('Slowest calls', table(largest(waitedFor, slowest_SHOWN, ({ call }) => call.duration_s), [
        { title: 'Duration', numeric: true, cell: ({ call }) => text_formatDuration(call.duration_s) },
        { title: 'Command', cell: ({ call }) => command(call.argv) },
        {
            title: 'In',
            cell: ({ entry, call }) => [...entryName(entry), call.phase && call.phase !== 'call' ? ` ${call.phase}` : ''],
        },
        { title: 'Result', optional: true, cell: ({ call }) => describeResult(call) },
    ]));
}

;// CONCATENATED MODULE: ./build/js/report/sections/picture.js




const LANES = 8;
const BARS = 32;
const BARS_PER_LANE = 8;
const LABEL_LENGTH = 48;
/** Mermaid's times are dates. Any midnight will do. */
const MIDNIGHT = Date.UTC(2000, 0, 1);
/** Mermaid has no escaping that holds in every place, so only harmless characters are let through. */
function label(text) {
    return truncate(text.replace(/[^\p{L}\p{M}\p{N}_./[\]-]+/gu, ' ').trim(), LABEL_LENGTH);
}
function clock(seconds) {
    return new Date(MIDNIGHT + Math.round(seconds * 1000)).toISOString().slice(0, -1);
}
function task({ name, kind, entry, start, end }) {
    const tag = entry?.outcome === 'failed' || entry?.outcome === 'unfinished' ? 'crit, ' : kind === 'fixture' ? 'done, ' : '';
    // The duration comes first, so that no name can be taken for a keyword.
    return `    ${text_formatDuration(end - start).replace('<', '≤')} · ${label(name.replace(/^.*?::/, ''))} :${tag}${clock(start)}, ${clock(end)}`;
}
function laneEnd({ bars }) {
    return maxBy(bars, ({ end }) => end);
}
/** Mermaid chooses the marks, and they must not all read the same. */
function axisFormat(workers) {
    const end = maxBy(workers, laneEnd);
    if (end >= 3600)
        return '%H:%M:%S';
    return end < 15 ? '%S.%L' : '%M:%S';
}
function picture({ lanes }) {
    const all = keepWorthDrawing(lanes).filter(({ bars }) => bars[0]?.kind !== 'container');
    if (all.length === 0)
        return [];
    // The run waited for those that ended last.
    const latest = largest(all, LANES, laneEnd);
    const workers = all.filter((lane) => latest.includes(lane));
    const each = Math.min(BARS_PER_LANE, Math.floor(BARS / workers.length));
    const sections = workers.flatMap(({ name, bars }) => {
        const outermost = bars.filter(({ kind, entry }) => kind === 'test' || (kind === 'fixture' && entry?.role === 'fixture'));
        const longest = largest(outermost.length > 0 ? outermost : bars, each, ({ start, end }) => end - start);
        return [`    section ${label(name) || 'worker'}`, ...longest.sort((a, b) => a.start - b.start).map(task)];
    });
    const head = [
        'gantt',
        '    dateFormat YYYY-MM-DDTHH:mm:ss.SSS',
        `    axisFormat ${axisFormat(workers)}`,
        '    todayMarker off',
    ];
    return folded('Timeline of the longest spans', [
        { kind: 'mermaid', source: [...head, ...sections].join('\n') },
        ...(all.length > LANES
            ? [paragraph(`These are the ${LANES} of ${formatNumber(all.length)} workers that ended last.`)]
            : []),
    ]);
}

;// CONCATENATED MODULE: ./build/js/report/summary.js








function summaryTitle({ run }) {
    return run ? `Docker test profile: ${run.arch}` : 'Docker test profile';
}
/** The first screen, which is also what the job's log gets. `links` lead to the page and the artifact. */
function briefSummary(analysis, links = []) {
    return [
        { kind: 'title', text: summaryTitle(analysis) },
        ...headline(analysis),
        ...links,
        ...warnings(analysis.profile.problems),
        ...suiteChanges(analysis.profile.problems),
        ...whatToChange(analysis),
        ...againstBaseline(analysis.run?.baseline),
        ...operations_operations(analysis),
    ];
}
function fullSummary(analysis, links = []) {
    return [
        ...briefSummary(analysis, links),
        ...slowestTests(analysis),
        ...slowestCalls(analysis),
        ...picture(analysis),
        ...fixtures(analysis),
        ...files(analysis),
        ...containers(analysis),
        ...notes(analysis.profile.problems),
    ];
}

;// CONCATENATED MODULE: ./build/js/report/page/blocks.js
// Blocks to HTML.


function safe(text) {
    return escapeHtml(escapeControls(text));
}
function blocks_anchor(html, url) {
    return url !== undefined && /^https?:\/\//.test(url) ? `<a href="${safe(url)}" rel="noreferrer">${html}</a>` : html;
}
class Html {
    link;
    constructor(link) {
        this.link = link;
    }
    blocks(blocks) {
        return blocks.map((block) => this.block(block)).join('\n');
    }
    text(text) {
        return inlines(text)
            .map((inline) => this.inline(inline))
            .join('');
    }
    lines(lines) {
        return lines.map((line) => `<p>${this.text(line)}</p>`).join('');
    }
    block(block) {
        switch (block.kind) {
            case 'title':
                return `<h1>${this.text(block.text)}</h1>`;
            case 'heading':
                return `<h2>${this.text(block.text)}</h2>`;
            case 'paragraph':
                return this.lines([block.text]);
            case 'warning':
                return `<p class="warning"><strong>Warning:</strong> ${this.text(block.text)}</p>`;
            case 'list':
                return `<ul>${block.items.map((item) => `<li>${this.lines(item)}</li>`).join('')}</ul>`;
            case 'table':
                return this.table(block);
            case 'details':
                return `<details><summary>${safe(block.title)}</summary>${this.blocks(block.blocks)}</details>`;
            case 'mermaid':
                return '';
        }
    }
    table({ columns, rows }) {
        const align = (index) => (columns[index]?.numeric ? ' class="number"' : '');
        const head = columns.map(({ title }, index) => `<th scope="col"${align(index)}>${safe(title)}</th>`).join('');
        const body = rows.map((row) => `<tr>${row.map((cell, index) => `<td${align(index)}>${this.text(cell)}</td>`).join('')}</tr>`);
        return `<div class="scrolls"><table><thead><tr>${head}</tr></thead><tbody>${body.join('\n')}</tbody></table></div>`;
    }
    inline(inline) {
        if (typeof inline === 'string')
            return safe(inline);
        if ('code' in inline)
            return `<code>${safe(inline.code)}</code>`;
        if ('strong' in inline)
            return `<strong>${safe(inline.strong)}</strong>`;
        if ('share' in inline)
            return `<span class="share"><span style="width:${(inline.share * 100).toFixed(1)}%"></span></span>${safe(formatPercent(inline.share))}`;
        if ('place' in inline)
            return blocks_anchor(`<code>${safe(plainText(inline))}</code>`, this.link?.(inline.place));
        return blocks_anchor(safe(inline.link), inline.url);
    }
}

;// CONCATENATED MODULE: ./node_modules/fflate/esm/index.mjs

var esm_require = (0,external_module_namespaceObject.createRequire)('/');
// DEFLATE is a complex format; to read this code, you should probably check the RFC first:
// https://tools.ietf.org/html/rfc1951
// You may also wish to take a look at the guide I made about this program:
// https://gist.github.com/101arrowz/253f31eb5abc3d9275ab943003ffecad
// Some of the following code is similar to that of UZIP.js:
// https://github.com/photopea/UZIP.js
// However, the vast majority of the codebase has diverged from UZIP.js to increase performance and reduce bundle size.
// Sometimes 0 will appear where -1 would be more appropriate. This is because using a uint
// is better for memory in most engines (I *think*).
var _a;
// Mediocre shim
var Worker;
var isMarkedAsUntransferable;
var workerAdd = ";var __w=require('worker_threads');__w.parentPort.on('message',function(m){onmessage({data:m})}),postMessage=function(m,t){__w.parentPort.postMessage(m,t)},close=process.exit;self=global";
try {
    (_a = esm_require('worker_threads'), Worker = _a.Worker, isMarkedAsUntransferable = _a.isMarkedAsUntransferable);
}
catch (e) {
}
var wk = (/* unused pure expression or super */ null && (Worker ? function (c, _, msg, cb) {
    var done = false;
    var w = new Worker(c + workerAdd, { eval: true })
        .on('error', function (e) { return cb(e, null); })
        .on('message', function (m) { return cb(null, m); })
        .on('exit', function (c) {
        if (c && !done)
            cb(new Error('exited with code ' + c), null);
    });
    w.postMessage(msg);
    w.postMessage = function (msg, transfer) {
        if (isMarkedAsUntransferable && transfer)
            transfer = transfer.filter(function (t) { return !isMarkedAsUntransferable(t); });
        Worker.prototype.postMessage.call(w, msg, transfer);
    };
    w.terminate = function () {
        done = true;
        return Worker.prototype.terminate.call(w);
    };
    return w;
} : function (_, __, ___, cb) {
    setImmediate(function () { return cb(new Error('async operations unsupported - update to Node 12+ (or Node 10-11 with the --experimental-worker CLI flag)'), null); });
    var NOP = function () { };
    return {
        terminate: NOP,
        postMessage: NOP
    };
}));

// aliases for shorter compressed code (most minifers don't do this)
var u8 = Uint8Array, u16 = Uint16Array, i32 = Int32Array;
// fixed length extra bits
var fleb = new u8([0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 0, /* unused */ 0, 0, /* impossible */ 0]);
// fixed distance extra bits
var fdeb = new u8([0, 0, 0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10, 11, 11, 12, 12, 13, 13, /* unused */ 0, 0]);
// code length index map
var clim = new u8([16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15]);
// get base, reverse index map from extra bits
var freb = function (eb, start) {
    var b = new u16(31);
    for (var i = 0; i < 31; ++i) {
        b[i] = start += 1 << eb[i - 1];
    }
    // numbers here are at max 18 bits
    var r = new i32(b[30]);
    for (var i = 1; i < 30; ++i) {
        for (var j = b[i]; j < b[i + 1]; ++j) {
            r[j] = ((j - b[i]) << 5) | i;
        }
    }
    return { b: b, r: r };
};
var _a = freb(fleb, 2), fl = _a.b, revfl = _a.r;
// we can ignore the fact that the other numbers are wrong; they never happen anyway
fl[28] = 258, revfl[258] = 28;
var _b = freb(fdeb, 0), fd = _b.b, revfd = _b.r;
// map of value to reverse (assuming 16 bits)
var rev = new u16(32768);
for (var i = 0; i < 32768; ++i) {
    // reverse table algorithm from SO
    var x = ((i & 0xAAAA) >> 1) | ((i & 0x5555) << 1);
    x = ((x & 0xCCCC) >> 2) | ((x & 0x3333) << 2);
    x = ((x & 0xF0F0) >> 4) | ((x & 0x0F0F) << 4);
    rev[i] = (((x & 0xFF00) >> 8) | ((x & 0x00FF) << 8)) >> 1;
}
// create huffman tree from u8 "map": index -> code length for code index
// mb (max bits) must be at most 15
// TODO: optimize/split up?
var hMap = (function (cd, mb, r) {
    var s = cd.length;
    // index
    var i = 0;
    // u16 "map": index -> # of codes with bit length = index
    var l = new u16(mb);
    // length of cd must be 288 (total # of codes)
    for (; i < s; ++i) {
        if (cd[i])
            ++l[cd[i] - 1];
    }
    // u16 "map": index -> minimum code for bit length = index
    var le = new u16(mb);
    for (i = 1; i < mb; ++i) {
        le[i] = (le[i - 1] + l[i - 1]) << 1;
    }
    var co;
    if (r) {
        // u16 "map": index -> number of actual bits, symbol for code
        co = new u16(1 << mb);
        // bits to remove for reverser
        var rvb = 15 - mb;
        for (i = 0; i < s; ++i) {
            // ignore 0 lengths
            if (cd[i]) {
                // num encoding both symbol and bits read
                var sv = (i << 4) | cd[i];
                // free bits
                var r_1 = mb - cd[i];
                // start value
                var v = le[cd[i] - 1]++ << r_1;
                // m is end value
                for (var m = v | ((1 << r_1) - 1); v <= m; ++v) {
                    // every 16 bit value starting with the code yields the same result
                    co[rev[v] >> rvb] = sv;
                }
            }
        }
    }
    else {
        co = new u16(s);
        for (i = 0; i < s; ++i) {
            if (cd[i]) {
                co[i] = rev[le[cd[i] - 1]++] >> (15 - cd[i]);
            }
        }
    }
    return co;
});
// fixed length tree
var flt = new u8(288);
for (var i = 0; i < 144; ++i)
    flt[i] = 8;
for (var i = 144; i < 256; ++i)
    flt[i] = 9;
for (var i = 256; i < 280; ++i)
    flt[i] = 7;
for (var i = 280; i < 288; ++i)
    flt[i] = 8;
// fixed distance tree
var fdt = new u8(32);
for (var i = 0; i < 32; ++i)
    fdt[i] = 5;
// fixed length map
var flm = /*#__PURE__*/ hMap(flt, 9, 0), flrm = /*#__PURE__*/ (/* unused pure expression or super */ null && (hMap(flt, 9, 1)));
// fixed distance map
var fdm = /*#__PURE__*/ hMap(fdt, 5, 0), fdrm = /*#__PURE__*/ (/* unused pure expression or super */ null && (hMap(fdt, 5, 1)));
// find max of array
var max = function (a) {
    var m = a[0];
    for (var i = 1; i < a.length; ++i) {
        if (a[i] > m)
            m = a[i];
    }
    return m;
};
// read d, starting at bit p and mask with m
var bits = function (d, p, m) {
    var o = (p / 8) | 0;
    return ((d[o] | (d[o + 1] << 8)) >> (p & 7)) & m;
};
// read d, starting at bit p continuing for at least 16 bits
var bits16 = function (d, p) {
    var o = (p / 8) | 0;
    return ((d[o] | (d[o + 1] << 8) | (d[o + 2] << 16)) >> (p & 7));
};
// get end of byte
var shft = function (p) { return ((p + 7) / 8) | 0; };
// typed array slice - allows garbage collector to free original reference,
// while being more compatible than .slice
var slc = function (v, s, e) {
    if (s == null || s < 0)
        s = 0;
    if (e == null || e > v.length)
        e = v.length;
    // can't use .constructor in case user-supplied
    return new u8(v.subarray(s, e));
};
/**
 * Codes for errors generated within this library
 */
var FlateErrorCode = {
    UnexpectedEOF: 0,
    InvalidBlockType: 1,
    InvalidLengthLiteral: 2,
    InvalidDistance: 3,
    StreamFinished: 4,
    NoStreamHandler: 5,
    InvalidHeader: 6,
    NoCallback: 7,
    InvalidUTF8: 8,
    InvalidExtraField: 9,
    InvalidDate: 10,
    FilenameTooLong: 11,
    StreamFinishing: 12,
    InvalidZipData: 13,
    UnknownCompressionMethod: 14,
    CommentTooLong: 15
};
// error codes
var ec = [
    'unexpected EOF',
    'invalid block type',
    'invalid length/literal',
    'invalid distance',
    'stream finished',
    'no stream handler',
    , // determined by compression function
    'no callback',
    'invalid UTF-8 data',
    'invalid extra field',
    'date not in range 1980-2099',
    'filename too long',
    'stream finishing',
    'invalid zip data', // determined by unknown compression method
    'comment too long'
];
;
var err = function (ind, msg, nt) {
    var e = new Error(msg || ec[ind]);
    e.code = ind;
    if (Error.captureStackTrace)
        Error.captureStackTrace(e, err);
    if (!nt)
        throw e;
    return e;
};
// expands raw DEFLATE data
var inflt = function (dat, st, buf, dict) {
    // source length       dict length                  total bits
    var sl = dat.length, dl = dict ? dict.length : 0, tbts = sl * 8;
    //    no buffer     final state
    var noBuf = !buf, fst = st.i;
    // have to estimate size
    var resize = noBuf || fst != 2;
    //  last chunk         bitpos           bytes
    var final = st.f || 0, pos = st.p || 0, bt = st.b || 0, lm = st.l, dm = st.d, lbt = st.m, dbt = st.n;
    // skip empty context
    if (!sl || final && !lm)
        return noBuf ? new u8(0) : buf.subarray(0, st.b || 0);
    // Assumes roughly 33% compression ratio average
    if (noBuf)
        buf = new u8(sl * 3);
    // ensure buffer can fit at least l elements
    var cbuf = function (l) {
        var bl = buf.length;
        // need to increase size to fit
        if (l > bl) {
            // Double or set to necessary, whichever is greater
            var nbuf = new u8(Math.max(bl * 2, l));
            nbuf.set(buf);
            buf = nbuf;
        }
    };
    do {
        if (!lm) {
            // BFINAL - this is only 1 when last chunk is next
            final = bits(dat, pos, 1);
            // type: 0 = no compression, 1 = fixed huffman, 2 = dynamic huffman
            var type = bits(dat, pos + 1, 3);
            pos += 3;
            if (!type) {
                // go to end of byte boundary
                var s = shft(pos) + 4, l = dat[s - 4] | (dat[s - 3] << 8), t = s + l;
                if (t > sl) {
                    if (fst)
                        err(0);
                    break;
                }
                // ensure size
                if (resize)
                    cbuf(bt + l);
                // Copy over uncompressed data
                buf.set(dat.subarray(s, Math.min(t, s + buf.length - bt)), bt);
                // Get new bitpos, update byte count
                st.b = bt += l, st.p = pos = t * 8, st.f = final;
                continue;
            }
            else if (type == 1)
                lm = flrm, dm = fdrm, lbt = 9, dbt = 5;
            else if (type == 2) {
                //  literal                            lengths
                var hLit = bits(dat, pos, 31) + 257, hcLen = bits(dat, pos + 10, 15) + 4;
                var tl = hLit + bits(dat, pos + 5, 31) + 1;
                pos += 14;
                // length+distance tree
                var ldt = new u8(tl);
                // code length tree
                var clt = new u8(19);
                for (var i = 0; i < hcLen; ++i) {
                    // use index map to get real code
                    clt[clim[i]] = bits(dat, pos + i * 3, 7);
                }
                pos += hcLen * 3;
                // code lengths bits
                var clb = max(clt), clbmsk = (1 << clb) - 1;
                // code lengths map
                var clm = hMap(clt, clb, 1);
                for (var i = 0; i < tl;) {
                    var r = clm[bits(dat, pos, clbmsk)];
                    // bits read
                    pos += r & 15;
                    // symbol
                    var s = r >> 4;
                    // code length to copy
                    if (s < 16) {
                        ldt[i++] = s;
                    }
                    else {
                        //  copy   count
                        var c = 0, n = 0;
                        if (s == 16)
                            n = 3 + bits(dat, pos, 3), pos += 2, c = ldt[i - 1];
                        else if (s == 17)
                            n = 3 + bits(dat, pos, 7), pos += 3;
                        else if (s == 18)
                            n = 11 + bits(dat, pos, 127), pos += 7;
                        while (n--)
                            ldt[i++] = c;
                    }
                }
                //    length tree                 distance tree
                var lt = ldt.subarray(0, hLit), dt = ldt.subarray(hLit);
                // max length bits
                lbt = max(lt);
                // max dist bits
                dbt = max(dt);
                lm = hMap(lt, lbt, 1);
                dm = hMap(dt, dbt, 1);
            }
            else
                err(1);
            if (pos > tbts) {
                if (fst)
                    err(0);
                break;
            }
        }
        // Make sure the buffer can hold this + the largest possible addition
        // Maximum chunk size (practically, theoretically infinite) is 2^17
        if (resize)
            cbuf(bt + 131072);
        var lms = (1 << lbt) - 1, dms = (1 << dbt) - 1;
        var lpos = pos;
        for (;; lpos = pos) {
            // bits read, code
            var c = lm[bits16(dat, pos) & lms], sym = c >> 4;
            pos += c & 15;
            if (pos > tbts) {
                if (fst)
                    err(0);
                break;
            }
            if (!c)
                err(2);
            if (sym < 256)
                buf[bt++] = sym;
            else if (sym == 256) {
                lpos = pos, lm = null;
                break;
            }
            else {
                var add = sym - 254;
                // no extra bits needed if less
                if (sym > 264) {
                    // index
                    var i = sym - 257, b = fleb[i];
                    add = bits(dat, pos, (1 << b) - 1) + fl[i];
                    pos += b;
                }
                // dist
                var d = dm[bits16(dat, pos) & dms], dsym = d >> 4;
                if (!d)
                    err(3);
                pos += d & 15;
                var dt = fd[dsym];
                if (dsym > 3) {
                    var b = fdeb[dsym];
                    dt += bits16(dat, pos) & (1 << b) - 1, pos += b;
                }
                if (pos > tbts) {
                    if (fst)
                        err(0);
                    break;
                }
                if (resize)
                    cbuf(bt + 131072);
                var end = bt + add;
                if (bt < dt) {
                    var shift = dl - dt, dend = Math.min(dt, end);
                    if (shift + bt < 0)
                        err(3);
                    for (; bt < dend; ++bt)
                        buf[bt] = dict[shift + bt];
                }
                for (; bt < end; ++bt)
                    buf[bt] = buf[bt - dt];
            }
        }
        st.l = lm, st.p = lpos, st.b = bt, st.f = final;
        if (lm)
            final = 1, st.m = lbt, st.d = dm, st.n = dbt;
    } while (!final && (resize || bt < buf.length));
    // don't reallocate for streams or user buffers
    return bt != buf.length && noBuf ? slc(buf, 0, bt) : buf.subarray(0, bt);
};
// starting at p, write the minimum number of bits that can hold v to d
var wbits = function (d, p, v) {
    v <<= p & 7;
    var o = (p / 8) | 0;
    d[o] |= v;
    d[o + 1] |= v >> 8;
};
// starting at p, write the minimum number of bits (>8) that can hold v to d
var wbits16 = function (d, p, v) {
    v <<= p & 7;
    var o = (p / 8) | 0;
    d[o] |= v;
    d[o + 1] |= v >> 8;
    d[o + 2] |= v >> 16;
};
// creates code lengths from a frequency table
var hTree = function (d, mb) {
    // Need extra info to make a tree
    var t = [];
    for (var i = 0; i < d.length; ++i) {
        if (d[i])
            t.push({ s: i, f: d[i] });
    }
    var s = t.length;
    var t2 = t.slice();
    if (s <= 1) {
        var c = s && t[0].s;
        var v = new u8(c + 1);
        v[c] = 1;
        return { t: v, l: 1 };
    }
    t.sort(function (a, b) { return a.f - b.f; });
    // after i2 reaches last ind, will be stopped
    // freq must be greater than largest possible number of symbols
    t.push({ s: -1, f: 25001 });
    var l = t[0], r = t[1], i0 = 0, i1 = 1, i2 = 2;
    t[0] = { s: -1, f: l.f + r.f, l: l, r: r };
    // efficient algorithm from UZIP.js
    // i0 is lookbehind, i2 is lookahead - after processing two low-freq
    // symbols that combined have high freq, will start processing i2 (high-freq,
    // non-composite) symbols instead
    // see https://reddit.com/r/photopea/comments/ikekht/uzipjs_questions/
    while (i1 != s - 1) {
        l = t[t[i0].f < t[i2].f ? i0++ : i2++];
        r = t[i0 != i1 && t[i0].f < t[i2].f ? i0++ : i2++];
        t[i1++] = { s: -1, f: l.f + r.f, l: l, r: r };
    }
    var maxSym = t2[0].s;
    for (var i = 1; i < s; ++i) {
        if (t2[i].s > maxSym)
            maxSym = t2[i].s;
    }
    // code lengths
    var tr = new u16(maxSym + 1);
    // max bits in tree
    var mbt = ln(t[i1 - 1], tr, 0);
    if (mbt > mb) {
        // more algorithms from UZIP.js
        // TODO: find out how this code works (debt)
        //  ind    debt
        var i = 0, dt = 0;
        //    left            cost
        var lft = mbt - mb, cst = 1 << lft;
        t2.sort(function (a, b) { return tr[b.s] - tr[a.s] || a.f - b.f; });
        for (; i < s; ++i) {
            var i2_1 = t2[i].s;
            if (tr[i2_1] > mb) {
                dt += cst - (1 << (mbt - tr[i2_1]));
                tr[i2_1] = mb;
            }
            else
                break;
        }
        dt >>= lft;
        while (dt > 0) {
            var i2_2 = t2[i].s;
            if (tr[i2_2] < mb)
                dt -= 1 << (mb - tr[i2_2]++ - 1);
            else
                ++i;
        }
        for (; i >= 0 && dt; --i) {
            var i2_3 = t2[i].s;
            if (tr[i2_3] == mb) {
                --tr[i2_3];
                ++dt;
            }
        }
        mbt = mb;
    }
    return { t: new u8(tr), l: mbt };
};
// get the max length and assign length codes
var ln = function (n, l, d) {
    return n.s == -1
        ? Math.max(ln(n.l, l, d + 1), ln(n.r, l, d + 1))
        : (l[n.s] = d);
};
// length codes generation
var lc = function (c) {
    var s = c.length;
    // Note that the semicolon was intentional
    while (s && !c[--s])
        ;
    var cl = new u16(++s);
    //  ind      num         streak
    var cli = 0, cln = c[0], cls = 1;
    var w = function (v) { cl[cli++] = v; };
    for (var i = 1; i <= s; ++i) {
        if (c[i] == cln && i != s)
            ++cls;
        else {
            if (!cln && cls > 2) {
                for (; cls > 138; cls -= 138)
                    w(32754);
                if (cls > 2) {
                    w(cls > 10 ? ((cls - 11) << 5) | 28690 : ((cls - 3) << 5) | 12305);
                    cls = 0;
                }
            }
            else if (cls > 3) {
                w(cln), --cls;
                for (; cls > 6; cls -= 6)
                    w(8304);
                if (cls > 2)
                    w(((cls - 3) << 5) | 8208), cls = 0;
            }
            while (cls--)
                w(cln);
            cls = 1;
            cln = c[i];
        }
    }
    return { c: cl.subarray(0, cli), n: s };
};
// calculate the length of output from tree, code lengths
var clen = function (cf, cl) {
    var l = 0;
    for (var i = 0; i < cl.length; ++i)
        l += cf[i] * cl[i];
    return l;
};
// writes a fixed block
// returns the new bit pos
var wfblk = function (out, pos, dat) {
    // no need to write 00 as type: TypedArray defaults to 0
    var s = dat.length;
    var o = shft(pos + 2);
    // write has implicit & 255
    out[o] = s;
    out[o + 1] = s >> 8;
    out[o + 2] = out[o] ^ 255;
    out[o + 3] = out[o + 1] ^ 255;
    for (var i = 0; i < s; ++i)
        out[o + i + 4] = dat[i];
    return (o + 4 + s) * 8;
};
// writes a block
var wblk = function (dat, out, final, syms, lf, df, eb, li, bs, bl, p) {
    wbits(out, p++, final);
    ++lf[256];
    var _a = hTree(lf, 15), dlt = _a.t, mlb = _a.l;
    var _b = hTree(df, 15), ddt = _b.t, mdb = _b.l;
    var _c = lc(dlt), lclt = _c.c, nlc = _c.n;
    var _d = lc(ddt), lcdt = _d.c, ndc = _d.n;
    var lcfreq = new u16(19);
    for (var i = 0; i < lclt.length; ++i)
        ++lcfreq[lclt[i] & 31];
    for (var i = 0; i < lcdt.length; ++i)
        ++lcfreq[lcdt[i] & 31];
    var _e = hTree(lcfreq, 7), lct = _e.t, mlcb = _e.l;
    var nlcc = 19;
    for (; nlcc > 4 && !lct[clim[nlcc - 1]]; --nlcc)
        ;
    var flen = (bl + 5) << 3;
    var ftlen = clen(lf, flt) + clen(df, fdt) + eb;
    var dtlen = clen(lf, dlt) + clen(df, ddt) + eb + 14 + 3 * nlcc + clen(lcfreq, lct) + 2 * lcfreq[16] + 3 * lcfreq[17] + 7 * lcfreq[18];
    if (bs >= 0 && flen <= ftlen && flen <= dtlen)
        return wfblk(out, p, dat.subarray(bs, bs + bl));
    var lm, ll, dm, dl;
    wbits(out, p, 1 + (dtlen < ftlen)), p += 2;
    if (dtlen < ftlen) {
        lm = hMap(dlt, mlb, 0), ll = dlt, dm = hMap(ddt, mdb, 0), dl = ddt;
        var llm = hMap(lct, mlcb, 0);
        wbits(out, p, nlc - 257);
        wbits(out, p + 5, ndc - 1);
        wbits(out, p + 10, nlcc - 4);
        p += 14;
        for (var i = 0; i < nlcc; ++i)
            wbits(out, p + 3 * i, lct[clim[i]]);
        p += 3 * nlcc;
        var lcts = [lclt, lcdt];
        for (var it = 0; it < 2; ++it) {
            var clct = lcts[it];
            for (var i = 0; i < clct.length; ++i) {
                var len = clct[i] & 31;
                wbits(out, p, llm[len]), p += lct[len];
                if (len > 15)
                    wbits(out, p, (clct[i] >> 5) & 127), p += clct[i] >> 12;
            }
        }
    }
    else {
        lm = flm, ll = flt, dm = fdm, dl = fdt;
    }
    for (var i = 0; i < li; ++i) {
        var sym = syms[i];
        if (sym > 255) {
            var len = (sym >> 18) & 31;
            wbits16(out, p, lm[len + 257]), p += ll[len + 257];
            if (len > 7)
                wbits(out, p, (sym >> 23) & 31), p += fleb[len];
            var dst = sym & 31;
            wbits16(out, p, dm[dst]), p += dl[dst];
            if (dst > 3)
                wbits16(out, p, (sym >> 5) & 8191), p += fdeb[dst];
        }
        else {
            wbits16(out, p, lm[sym]), p += ll[sym];
        }
    }
    wbits16(out, p, lm[256]);
    return p + ll[256];
};
// deflate options (nice << 13) | chain
var deo = /*#__PURE__*/ new i32([65540, 131080, 131088, 131104, 262176, 1048704, 1048832, 2114560, 2117632]);
// empty
var et = /*#__PURE__*/ new u8(0);
// compresses data into a raw DEFLATE buffer
var dflt = function (dat, lvl, plvl, pre, post, st) {
    var s = st.z == null ? dat.length : st.z;
    var o = new u8(pre + s + 5 * (1 + Math.ceil(s / 7000)) + post);
    // writing to this writes to the output buffer
    var w = o.subarray(pre, o.length - post);
    var lst = st.l;
    //  bitpos                 waitdx
    var pos = (st.r || 0) & 7, wi = st.w || 0;
    if (lvl) {
        if (pos)
            w[0] = st.r >> 3;
        var opt = deo[lvl - 1];
        var n = opt >> 13, c = opt & 8191;
        var msk_1 = (1 << plvl) - 1;
        //    prev 2-byte val map    curr 2-byte val map
        var prev = st.p || new u16(32768), head = st.h || new u16(msk_1 + 1);
        var bs1_1 = Math.ceil(plvl / 3), bs2_1 = 2 * bs1_1;
        var hsh = function (i) { return (dat[i] ^ (dat[i + 1] << bs1_1) ^ (dat[i + 2] << bs2_1)) & msk_1; };
        // 24576 is an arbitrary number of maximum symbols per block
        // 424 buffer for last block
        var syms = new i32(25000);
        // length/literal freq   distance freq
        var lf = new u16(288), df = new u16(32);
        //  l/lcnt  exbits  index          l/lind  blkpos
        var lc_1 = 0, eb = 0, i = st.i || 0, li = 0, bs = wi;
        for (; i + 2 < s; ++i) {
            // hash value
            var hv = hsh(i);
            // index mod 32768    previous index mod
            var imod = i & 32767, pimod = head[hv];
            prev[imod] = pimod;
            head[hv] = imod;
            // We always should modify head and prev, but only add symbols if
            // this data is not yet processed ("wait" for wait index)
            if (wi <= i) {
                // bytes remaining
                var rem = s - i;
                if ((lc_1 > 7000 || li > 24576) && (rem > 423 || !lst)) {
                    pos = wblk(dat, w, 0, syms, lf, df, eb, li, bs, i - bs, pos);
                    li = lc_1 = eb = 0, bs = i;
                    for (var j = 0; j < 286; ++j)
                        lf[j] = 0;
                    for (var j = 0; j < 30; ++j)
                        df[j] = 0;
                }
                //  len    dist   chain
                var l = 2, d = 0, ch_1 = c, dif = imod - pimod & 32767;
                if (rem > 2 && hv == hsh(i - dif)) {
                    var maxn = Math.min(n, rem) - 1;
                    var maxd = Math.min(32767, i);
                    // max possible length
                    // not capped at dif because decompressors implement "rolling" index population
                    var ml = Math.min(258, rem);
                    while (dif <= maxd && --ch_1 && imod != pimod) {
                        if (dat[i + l] == dat[i + l - dif]) {
                            var nl = 0;
                            for (; nl < ml && dat[i + nl] == dat[i + nl - dif]; ++nl)
                                ;
                            if (nl > l) {
                                l = nl, d = dif;
                                // break out early when we reach "nice" (we are satisfied enough)
                                if (nl > maxn)
                                    break;
                                // now, find the rarest 2-byte sequence within this
                                // length of literals and search for that instead.
                                // Much faster than just using the start
                                var mmd = Math.min(dif, nl - 2);
                                var md = 0;
                                for (var j = 0; j < mmd; ++j) {
                                    var ti = i - dif + j & 32767;
                                    var pti = prev[ti];
                                    var cd = ti - pti & 32767;
                                    if (cd > md)
                                        md = cd, pimod = ti;
                                }
                            }
                        }
                        // check the previous match
                        imod = pimod, pimod = prev[imod];
                        dif += imod - pimod & 32767;
                    }
                }
                // d will be nonzero only when a match was found
                if (d) {
                    // store both dist and len data in one int32
                    // Make sure this is recognized as a len/dist with 28th bit (2^28)
                    syms[li++] = 268435456 | (revfl[l] << 18) | revfd[d];
                    var lin = revfl[l] & 31, din = revfd[d] & 31;
                    eb += fleb[lin] + fdeb[din];
                    ++lf[257 + lin];
                    ++df[din];
                    wi = i + l;
                    ++lc_1;
                }
                else {
                    syms[li++] = dat[i];
                    ++lf[dat[i]];
                }
            }
        }
        for (i = Math.max(i, wi); i < s; ++i) {
            syms[li++] = dat[i];
            ++lf[dat[i]];
        }
        pos = wblk(dat, w, lst, syms, lf, df, eb, li, bs, i - bs, pos);
        if (!lst) {
            st.r = (pos & 7) | w[(pos / 8) | 0] << 3;
            // shft(pos) now 1 less if pos & 7 != 0
            pos -= 7;
            st.h = head, st.p = prev, st.i = i;
        }
    }
    else {
        var z = Math.max(s, wi + lst);
        for (var i = wi; i < z; i += 65535) {
            // end
            var e = i + 65535;
            if (e >= s) {
                // write final block
                w[(pos / 8) | 0] = lst;
                e = s;
            }
            pos = wfblk(w, pos + 1, dat.subarray(i, e));
        }
        st.i = s;
    }
    return slc(o, 0, pre + shft(pos) + post);
};
// CRC32 table
var crct = /*#__PURE__*/ (function () {
    var t = new Int32Array(256);
    for (var i = 0; i < 256; ++i) {
        var c = i, k = 9;
        while (--k)
            c = ((c & 1) && -306674912) ^ (c >>> 1);
        t[i] = c;
    }
    return t;
})();
// CRC32
var crc = function () {
    var c = -1;
    return {
        p: function (d) {
            // closures have awful performance
            var cr = c;
            for (var i = 0; i < d.length; ++i)
                cr = crct[(cr & 255) ^ d[i]] ^ (cr >>> 8);
            c = cr;
        },
        d: function () { return ~c; }
    };
};
// Adler32
var adler = function () {
    var a = 1, b = 0;
    return {
        p: function (d) {
            // closures have awful performance
            var n = a, m = b;
            var l = d.length | 0;
            for (var i = 0; i != l;) {
                var e = Math.min(i + 2655, l);
                for (; i < e; ++i)
                    m += n += d[i];
                n = (n & 65535) + 15 * (n >> 16), m = (m & 65535) + 15 * (m >> 16);
            }
            a = n, b = m;
        },
        d: function () {
            a %= 65521, b %= 65521;
            return (a & 255) << 24 | (a & 0xFF00) << 8 | (b & 255) << 8 | (b >> 8);
        }
    };
};
;
// deflate with opts
var dopt = function (dat, opt, pre, post, st) {
    if (!st) {
        st = { l: 1 };
        if (opt.dictionary) {
            var dict = opt.dictionary.subarray(-32768);
            var newDat = new u8(dict.length + dat.length);
            newDat.set(dict);
            newDat.set(dat, dict.length);
            dat = newDat;
            st.w = dict.length;
        }
    }
    return dflt(dat, opt.level == null ? 6 : opt.level, opt.mem == null ? (st.l ? Math.ceil(Math.max(8, Math.min(13, Math.log(dat.length))) * 1.5) : 20) : (12 + opt.mem), pre, post, st);
};
// Walmart object spread
var mrg = function (a, b) {
    var o = {};
    for (var k in a)
        o[k] = a[k];
    for (var k in b)
        o[k] = b[k];
    return o;
};
// worker clone
// This is possibly the craziest part of the entire codebase, despite how simple it may seem.
// The only parameter to this function is a closure that returns an array of variables outside of the function scope.
// We're going to try to figure out the variable names used in the closure as strings because that is crucial for workerization.
// We will return an object mapping of true variable name to value (basically, the current scope as a JS object).
// The reason we can't just use the original variable names is minifiers mangling the toplevel scope.
// This took me three weeks to figure out how to do.
var wcln = function (fn, fnStr, td) {
    var dt = fn();
    var st = fn.toString();
    var ks = st.slice(st.indexOf('[') + 1, st.lastIndexOf(']')).replace(/\s+/g, '').split(',');
    for (var i = 0; i < dt.length; ++i) {
        var v = dt[i], k = ks[i];
        if (typeof v == 'function') {
            fnStr += ';' + k + '=';
            var st_1 = v.toString();
            if (v.prototype) {
                // for global objects
                if (st_1.indexOf('[native code]') != -1) {
                    var spInd = st_1.indexOf(' ', 8) + 1;
                    fnStr += st_1.slice(spInd, st_1.indexOf('(', spInd));
                }
                else {
                    fnStr += st_1;
                    for (var t in v.prototype)
                        fnStr += ';' + k + '.prototype.' + t + '=' + v.prototype[t].toString();
                }
            }
            else
                fnStr += st_1;
        }
        else
            td[k] = v;
    }
    return fnStr;
};
var ch = (/* unused pure expression or super */ null && ([]));
// use a worker to execute code
var wrkr = function (fns, init, exec, id, cb) {
    if (!ch[id]) {
        var fnStr = '', td_1 = {};
        for (var i = 0; i < fns.length; ++i)
            fnStr = wcln(fns[i], fnStr, td_1);
        ch[id] = { c: fnStr, e: td_1 };
    }
    var td = mrg({}, ch[id].e);
    return wk(ch[id].c + ';$x$=' + exec.toString() + ';onmessage=function(e){for(var k in e.data)self[k]=e.data[k];' + init + '}', id, td, cb);
};
// base async inflate fn
var bInflt = function () { return [u8, u16, i32, fleb, fdeb, clim, fl, fd, flrm, fdrm, rev, ec, hMap, max, bits, bits16, shft, slc, err, inflt, inflateSync, pbf, gopt]; };
var bDflt = function () { return [u8, u16, i32, fleb, fdeb, clim, revfl, revfd, flm, flt, fdm, fdt, rev, deo, et, hMap, wbits, wbits16, hTree, ln, lc, clen, wfblk, wblk, shft, slc, dflt, dopt, deflateSync, pbf]; };
// gzip extra
var gze = function () { return [gzh, gzhl, wbytes, crc, crct]; };
// gunzip extra
var guze = function () { return [gzs, gzl]; };
// zlib extra
var zle = function () { return [zlh, wbytes, adler]; };
// unzlib extra
var zule = function () { return [zls]; };
// post buf
var pbf = function (msg) { return postMessage(msg, [msg.buffer]); };
// get opts
var gopt = function (o) { return o && {
    out: o.size && new u8(o.size),
    dictionary: o.dictionary
}; };
// async helper
var cbify = function (dat, opts, fns, exec, id, cb) {
    var w = wrkr(fns, 'onmessage=$x$', exec, id, function (err, dat) {
        w.terminate();
        cb(err, dat);
    });
    w.postMessage([dat, opts], opts.consume ? [dat.buffer] : []);
    return function () { w.terminate(); };
};
// async stream attach
var astrmify = function (fns, strm, opts, mkstrm, id, flush, ext) {
    var t = 0;
    var w = wrkr(fns, 
    // unfortunately necessary to avoid minifier mangling $x$
    'var s;onmessage=function(e){var m=e.data;Array.isArray(m)?m[0]?(s.push(m[0],m[1]),postMessage([m[0].length])):s.flush(m[1]):(s=$x$(m)).ondata=function(d,f){postMessage([d,f],[d.buffer])}}', mkstrm, id, function (e, dat) {
        if (!strm.ondata)
            err(5);
        if (e)
            w.terminate(), strm.ondata(e, null, null);
        else if (!Array.isArray(dat))
            ext(dat);
        else if (dat.length == 1) {
            strm.queuedSize -= dat[0];
            if (strm.ondrain)
                strm.ondrain(dat[0]);
            if (t == 3 && !strm.queuedSize)
                w.terminate();
        }
        else {
            if (dat[1])
                t |= 2;
            strm.ondata(e, dat[0], dat[1]);
        }
    });
    w.postMessage(opts);
    strm.queuedSize = 0;
    strm.push = function (d, f) {
        if (!strm.ondata)
            err(5);
        if (t)
            strm.ondata(err(4, 0, 1), null, null);
        strm.queuedSize += d.length;
        if (f)
            t |= 1;
        w.postMessage([d, f], Object.prototype.toString.call(d.buffer) == '[object ArrayBuffer]' ? [d.buffer] : []);
    };
    strm.terminate = function () { w.terminate(); };
    if (flush) {
        strm.flush = function (sync) { w.postMessage([0, sync]); };
    }
};
// read 2 bytes
var b2 = function (d, b) { return d[b] | (d[b + 1] << 8); };
// read 4 bytes
var b4 = function (d, b) { return (d[b] | (d[b + 1] << 8) | (d[b + 2] << 16) | (d[b + 3] << 24)) >>> 0; };
// read 8 bytes
var b8 = function (d, b) { return b4(d, b) + (b4(d, b + 4) * 4294967296); };
// write up to 4 bytes
var wbytes = function (d, b, v) {
    for (; v; ++b)
        d[b] = v, v >>>= 8;
};
// write up to 8 bytes; precision lost after 53 bits
var wbytes8 = function (d, b, v) {
    for (; v; ++b)
        v -= d[b] = v % 256, v /= 256;
};
// gzip header
var gzh = function (c, o) {
    var fn = o.filename;
    c[0] = 31, c[1] = 139, c[2] = 8, c[8] = o.level < 2 ? 4 : o.level == 9 ? 2 : 0, c[9] = 3; // assume Unix
    if (o.mtime != 0)
        wbytes(c, 4, Math.floor(new Date(o.mtime || Date.now()) / 1000));
    if (fn) {
        c[3] = 8;
        for (var i = 0; i <= fn.length; ++i)
            c[i + 10] = fn.charCodeAt(i);
    }
};
// gzip footer: -8 to -4 = CRC, -4 to -0 is length
// gzip start
var gzs = function (d) {
    if (d[0] != 31 || d[1] != 139 || d[2] != 8)
        err(6, 'invalid gzip data');
    var flg = d[3];
    var st = 10;
    if (flg & 4)
        st += (d[10] | d[11] << 8) + 2;
    for (var zs = (flg >> 3 & 1) + (flg >> 4 & 1); zs > 0; zs -= !d[st++])
        ;
    return st + (flg & 2);
};
// gzip length
var gzl = function (d) {
    var l = d.length;
    return (d[l - 4] | d[l - 3] << 8 | d[l - 2] << 16 | d[l - 1] << 24) >>> 0;
};
// gzip header length
var gzhl = function (o) { return 10 + (o.filename ? o.filename.length + 1 : 0); };
// zlib header
var zlh = function (c, o) {
    var lv = o.level, fl = lv == 0 ? 0 : lv < 6 ? 1 : lv == 9 ? 3 : 2;
    c[0] = 120, c[1] = (fl << 6) | (o.dictionary && 32);
    c[1] |= 31 - ((c[0] << 8) | c[1]) % 31;
    if (o.dictionary) {
        var h = adler();
        h.p(o.dictionary);
        wbytes(c, 2, h.d());
    }
};
// zlib start
var zls = function (d, dict) {
    if ((d[0] & 15) != 8 || (d[0] >> 4) > 7 || ((d[0] << 8 | d[1]) % 31))
        err(6, 'invalid zlib data');
    if ((d[1] >> 5 & 1) == +!dict)
        err(6, 'invalid zlib data: ' + (d[1] & 32 ? 'need' : 'unexpected') + ' dictionary');
    return (d[1] >> 3 & 4) + 2;
};
function StrmOpt(opts, cb) {
    if (typeof opts == 'function')
        cb = opts, opts = {};
    this.ondata = cb;
    return opts;
}
/**
 * Streaming DEFLATE compression
 */
var Deflate = /*#__PURE__*/ ((/* unused pure expression or super */ null && (function () {
    function Deflate(opts, cb) {
        if (typeof opts == 'function')
            cb = opts, opts = {};
        this.ondata = cb;
        this.o = opts || {};
        this.s = { l: 0, z: 0 };
        // Buffer length must always be 0 mod 32768 for index calculations to be correct when modifying head and prev
        // 98304 = 32768 (lookback) + 65536 (common chunk size)
        this.b = new u8(98304);
        if (this.o.dictionary) {
            var dict = this.o.dictionary.subarray(-32768);
            this.b.set(dict);
            this.s.z = this.s.w = dict.length;
        }
    }
    Deflate.prototype.p = function (c, f) {
        this.ondata(dopt(c, this.o, 0, 0, this.s), f);
    };
    /**
     * Pushes a chunk to be deflated
     * @param chunk The chunk to push
     * @param final Whether this is the last chunk
     */
    Deflate.prototype.push = function (chunk, final) {
        if (!this.ondata)
            err(5);
        if (this.s.l)
            err(4);
        var endLen = chunk.length + this.s.z;
        if (endLen > this.b.length) {
            if (endLen > 2 * this.b.length - 32768) {
                var newBuf = new u8(endLen & -32768);
                newBuf.set(this.b.subarray(0, this.s.z));
                this.b = newBuf;
            }
            var split = this.b.length - this.s.z;
            this.b.set(chunk.subarray(0, split), this.s.z);
            this.s.z = this.b.length;
            this.p(this.b, false);
            this.b.set(this.b.subarray(-32768));
            this.b.set(chunk.subarray(split), 32768);
            this.s.z = chunk.length - split + 32768;
            this.s.i = 32766, this.s.w = 32768;
        }
        else {
            this.b.set(chunk, this.s.z);
            this.s.z += chunk.length;
        }
        this.s.l = final & 1;
        if (this.s.z > this.s.w + 8191 || final) {
            this.p(this.b, final || false);
            this.s.w = this.s.i, this.s.i -= 2;
        }
        if (final) {
            // cleanup unneeded buffers/state to reduce memory usage
            this.s = this.o = { l: 1 };
            this.b = et;
        }
    };
    /**
     * Flushes buffered uncompressed data. Useful to immediately retrieve the
     * deflated output for small inputs.
     * @param sync Whether to flush to a byte boundary. A sync flush takes 4-5
     *             extra bytes, but guarantees all pushed data is immediately
     *             decompressible. A separate DEFLATE stream may be concatenated
     *             with the current output after a sync flush.
     */
    Deflate.prototype.flush = function (sync) {
        if (!this.ondata)
            err(5);
        if (this.s.l)
            err(4);
        this.p(this.b, false);
        this.s.w = this.s.i, this.s.i -= 2;
        // could technically skip writing the type-0 block for (this.s.r & 7) == 0,
        // but the deterministic trailer (00 00 FF FF) is useful in some situations
        if (sync) {
            var c = new u8(6);
            c[0] = this.s.r >> 3;
            // write empty, non-final type-0 block
            var ep = wfblk(c, (this.s.r & 7) + 1, et);
            this.s.r = 0;
            this.ondata(c.subarray(0, ep >> 3), false);
        }
    };
    return Deflate;
}())));

/**
 * Asynchronous streaming DEFLATE compression
 */
var AsyncDeflate = /*#__PURE__*/ ((/* unused pure expression or super */ null && (function () {
    function AsyncDeflate(opts, cb) {
        astrmify([
            bDflt,
            function () { return [Deflate]; }
        ], this, StrmOpt.call(this, opts, cb), function (o) { return new Deflate(o); }, 6, 1);
    }
    return AsyncDeflate;
}())));

function deflate(data, opts, cb) {
    if (!cb)
        cb = opts, opts = {};
    if (typeof cb != 'function')
        err(7);
    return cbify(data, opts, [
        bDflt,
    ], function (ev) { return pbf(deflateSync(ev.data[0], ev.data[1])); }, 0, cb);
}
/**
 * Compresses data with DEFLATE without any wrapper
 * @param data The data to compress
 * @param opts The compression options
 * @returns The deflated version of the data
 */
function deflateSync(data, opts) {
    return dopt(data, opts || {}, 0, 0);
}
/**
 * Streaming DEFLATE decompression
 */
var Inflate = /*#__PURE__*/ ((/* unused pure expression or super */ null && (function () {
    function Inflate(opts, cb) {
        // no StrmOpt here to avoid adding to workerizer
        if (typeof opts == 'function')
            cb = opts, opts = {};
        this.ondata = cb;
        var dict = opts && opts.dictionary && opts.dictionary.subarray(-32768);
        this.s = { i: 0, b: dict ? dict.length : 0 };
        this.o = new u8(32768);
        this.p = new u8(0);
        if (dict)
            this.o.set(dict);
    }
    Inflate.prototype.e = function (c) {
        if (!this.ondata)
            err(5);
        if (this.d)
            err(4);
        if (!this.p.length)
            this.p = c;
        else if (c.length) {
            var n = new u8(this.p.length + c.length);
            n.set(this.p), n.set(c, this.p.length), this.p = n;
        }
    };
    Inflate.prototype.c = function (final) {
        this.s.i = +(this.d = final || false);
        var bts = this.s.b;
        var dt = inflt(this.p, this.s, this.o);
        this.ondata(slc(dt, bts, this.s.b), this.d);
        this.o = new u8(dt.buffer, dt.byteOffset);
        if (this.s.b > 262144) {
            var w = this.o.subarray(this.s.b - 32768, this.s.b);
            // cap rolling buffer at 512KiB if >1MiB
            if (this.o.length > 1048575)
                this.o = new u8(524288);
            this.o.set(w), this.s.b = 32768;
        }
        this.p = slc(this.p, (this.s.p / 8) | 0), this.s.p &= 7;
    };
    /**
     * Pushes a chunk to be inflated
     * @param chunk The chunk to push
     * @param final Whether this is the final chunk
     */
    Inflate.prototype.push = function (chunk, final) {
        this.e(chunk), this.c(final);
    };
    return Inflate;
}())));

/**
 * Asynchronous streaming DEFLATE decompression
 */
var AsyncInflate = /*#__PURE__*/ ((/* unused pure expression or super */ null && (function () {
    function AsyncInflate(opts, cb) {
        astrmify([
            bInflt,
            function () { return [Inflate]; }
        ], this, StrmOpt.call(this, opts, cb), function (o) { return new Inflate(o); }, 7, 0);
    }
    return AsyncInflate;
}())));

function inflate(data, opts, cb) {
    if (!cb)
        cb = opts, opts = {};
    if (typeof cb != 'function')
        err(7);
    return cbify(data, opts, [
        bInflt
    ], function (ev) { return pbf(inflateSync(ev.data[0], gopt(ev.data[1]))); }, 1, cb);
}
function inflateSync(data, opts) {
    return inflt(data, { i: 2 }, opts && opts.out, opts && opts.dictionary);
}
// before you yell at me for not just using extends, my reason is that TS inheritance is hard to workerize.
/**
 * Streaming GZIP compression
 */
var Gzip = /*#__PURE__*/ ((/* unused pure expression or super */ null && (function () {
    function Gzip(opts, cb) {
        this.c = crc();
        this.l = 0;
        this.v = 1;
        Deflate.call(this, opts, cb);
    }
    /**
     * Pushes a chunk to be GZIPped
     * @param chunk The chunk to push
     * @param final Whether this is the last chunk
     */
    Gzip.prototype.push = function (chunk, final) {
        this.c.p(chunk);
        this.l += chunk.length;
        Deflate.prototype.push.call(this, chunk, final);
    };
    Gzip.prototype.p = function (c, f) {
        var raw = dopt(c, this.o, this.v && gzhl(this.o), f && 8, this.s);
        if (this.v)
            gzh(raw, this.o), this.v = 0;
        if (f)
            wbytes(raw, raw.length - 8, this.c.d()), wbytes(raw, raw.length - 4, this.l);
        this.ondata(raw, f);
    };
    /**
     * Flushes buffered uncompressed data. Useful to immediately retrieve the
     * GZIPped output for small inputs.
     * @param sync Whether to flush to a byte boundary. A sync flush takes 4-5
     *             extra bytes, but guarantees all pushed data is immediately
     *             decompressible.
     */
    Gzip.prototype.flush = function (sync) {
        Deflate.prototype.flush.call(this, sync);
    };
    return Gzip;
}())));

/**
 * Asynchronous streaming GZIP compression
 */
var AsyncGzip = /*#__PURE__*/ ((/* unused pure expression or super */ null && (function () {
    function AsyncGzip(opts, cb) {
        astrmify([
            bDflt,
            gze,
            function () { return [Deflate, Gzip]; }
        ], this, StrmOpt.call(this, opts, cb), function (o) { return new Gzip(o); }, 8, 1);
    }
    return AsyncGzip;
}())));

function gzip(data, opts, cb) {
    if (!cb)
        cb = opts, opts = {};
    if (typeof cb != 'function')
        err(7);
    return cbify(data, opts, [
        bDflt,
        gze,
        function () { return [gzipSync]; }
    ], function (ev) { return pbf(gzipSync(ev.data[0], ev.data[1])); }, 2, cb);
}
/**
 * Compresses data with GZIP
 * @param data The data to compress
 * @param opts The compression options
 * @returns The gzipped version of the data
 */
function gzipSync(data, opts) {
    if (!opts)
        opts = {};
    var c = crc(), l = data.length;
    c.p(data);
    var d = dopt(data, opts, gzhl(opts), 8), s = d.length;
    return gzh(d, opts), wbytes(d, s - 8, c.d()), wbytes(d, s - 4, l), d;
}
/**
 * Streaming single or multi-member GZIP decompression
 */
var Gunzip = /*#__PURE__*/ ((/* unused pure expression or super */ null && (function () {
    function Gunzip(opts, cb) {
        this.v = 1;
        this.r = 0;
        Inflate.call(this, opts, cb);
    }
    /**
     * Pushes a chunk to be GUNZIPped
     * @param chunk The chunk to push
     * @param final Whether this is the last chunk
     */
    Gunzip.prototype.push = function (chunk, final) {
        for (;;) {
            Inflate.prototype.e.call(this, chunk);
            this.r += chunk.length;
            if (this.v) {
                var p = this.p.subarray(this.v - 1);
                var s = p.length > 3 ? gzs(p) : 4;
                if (s > p.length) {
                    if (!final)
                        return;
                }
                else if (this.v > 1 && this.onmember) {
                    this.onmember(this.r - p.length);
                }
                this.p = p.subarray(s), this.v = 0;
            }
            // necessary to prevent TS from using the closure value
            // This allows for workerization to function correctly
            Inflate.prototype.c.call(this, 0);
            if (!this.s.f || this.s.l)
                break;
            // process concatenated GZIP
            this.v = shft(this.s.p) + 9;
            this.s = { i: 0 };
            this.o = new u8(0);
            chunk = new u8(0);
        }
        if (final) {
            Inflate.prototype.c.call(this, final);
        }
    };
    return Gunzip;
}())));

/**
 * Asynchronous streaming single or multi-member GZIP decompression
 */
var AsyncGunzip = /*#__PURE__*/ ((/* unused pure expression or super */ null && (function () {
    function AsyncGunzip(opts, cb) {
        var _this = this;
        astrmify([
            bInflt,
            guze,
            function () { return [Inflate, Gunzip]; }
        ], this, StrmOpt.call(this, opts, cb), function (o) {
            var strm = new Gunzip(o);
            strm.onmember = function (offset) { return postMessage(offset); };
            return strm;
        }, 9, 0, function (offset) { return _this.onmember && _this.onmember(offset); });
    }
    return AsyncGunzip;
}())));

function gunzip(data, opts, cb) {
    if (!cb)
        cb = opts, opts = {};
    if (typeof cb != 'function')
        err(7);
    return cbify(data, opts, [
        bInflt,
        guze,
        function () { return [gunzipSync]; }
    ], function (ev) { return pbf(gunzipSync(ev.data[0], ev.data[1])); }, 3, cb);
}
function gunzipSync(data, opts) {
    var st = gzs(data), sc = data.length - st - 8, su = gzl(data);
    if (sc < 0 || su > sc * 1032)
        err(6, 'invalid gzip data');
    return inflt(data.subarray(st, -8), { i: 2 }, opts && opts.out || new u8(su), opts && opts.dictionary);
}
/**
 * Streaming Zlib compression
 */
var Zlib = /*#__PURE__*/ ((/* unused pure expression or super */ null && (function () {
    function Zlib(opts, cb) {
        this.c = adler();
        this.v = 1;
        Deflate.call(this, opts, cb);
    }
    /**
     * Pushes a chunk to be zlibbed
     * @param chunk The chunk to push
     * @param final Whether this is the last chunk
     */
    Zlib.prototype.push = function (chunk, final) {
        this.c.p(chunk);
        Deflate.prototype.push.call(this, chunk, final);
    };
    Zlib.prototype.p = function (c, f) {
        var raw = dopt(c, this.o, this.v && (this.o.dictionary ? 6 : 2), f && 4, this.s);
        if (this.v)
            zlh(raw, this.o), this.v = 0;
        if (f)
            wbytes(raw, raw.length - 4, this.c.d());
        this.ondata(raw, f);
    };
    /**
     * Flushes buffered uncompressed data. Useful to immediately retrieve the
     * zlibbed output for small inputs.
     * @param sync Whether to flush to a byte boundary. A sync flush takes 4-5
     *             extra bytes, but guarantees all pushed data is immediately
     *             decompressible.
     */
    Zlib.prototype.flush = function (sync) {
        Deflate.prototype.flush.call(this, sync);
    };
    return Zlib;
}())));

/**
 * Asynchronous streaming Zlib compression
 */
var AsyncZlib = /*#__PURE__*/ ((/* unused pure expression or super */ null && (function () {
    function AsyncZlib(opts, cb) {
        astrmify([
            bDflt,
            zle,
            function () { return [Deflate, Zlib]; }
        ], this, StrmOpt.call(this, opts, cb), function (o) { return new Zlib(o); }, 10, 1);
    }
    return AsyncZlib;
}())));

function zlib(data, opts, cb) {
    if (!cb)
        cb = opts, opts = {};
    if (typeof cb != 'function')
        err(7);
    return cbify(data, opts, [
        bDflt,
        zle,
        function () { return [zlibSync]; }
    ], function (ev) { return pbf(zlibSync(ev.data[0], ev.data[1])); }, 4, cb);
}
/**
 * Compress data with Zlib
 * @param data The data to compress
 * @param opts The compression options
 * @returns The zlib-compressed version of the data
 */
function zlibSync(data, opts) {
    if (!opts)
        opts = {};
    var a = adler();
    a.p(data);
    var d = dopt(data, opts, opts.dictionary ? 6 : 2, 4);
    return zlh(d, opts), wbytes(d, d.length - 4, a.d()), d;
}
/**
 * Streaming Zlib decompression
 */
var Unzlib = /*#__PURE__*/ ((/* unused pure expression or super */ null && (function () {
    function Unzlib(opts, cb) {
        Inflate.call(this, opts, cb);
        this.v = opts && opts.dictionary ? 2 : 1;
    }
    /**
     * Pushes a chunk to be unzlibbed
     * @param chunk The chunk to push
     * @param final Whether this is the last chunk
     */
    Unzlib.prototype.push = function (chunk, final) {
        Inflate.prototype.e.call(this, chunk);
        if (this.v) {
            if (this.p.length < 6 && !final)
                return;
            this.p = this.p.subarray(zls(this.p, this.v - 1)), this.v = 0;
        }
        if (final) {
            if (this.p.length < 4)
                err(6, 'invalid zlib data');
            this.p = this.p.subarray(0, -4);
        }
        // necessary to prevent TS from using the closure value
        // This allows for workerization to function correctly
        Inflate.prototype.c.call(this, final);
    };
    return Unzlib;
}())));

/**
 * Asynchronous streaming Zlib decompression
 */
var AsyncUnzlib = /*#__PURE__*/ ((/* unused pure expression or super */ null && (function () {
    function AsyncUnzlib(opts, cb) {
        astrmify([
            bInflt,
            zule,
            function () { return [Inflate, Unzlib]; }
        ], this, StrmOpt.call(this, opts, cb), function (o) { return new Unzlib(o); }, 11, 0);
    }
    return AsyncUnzlib;
}())));

function unzlib(data, opts, cb) {
    if (!cb)
        cb = opts, opts = {};
    if (typeof cb != 'function')
        err(7);
    return cbify(data, opts, [
        bInflt,
        zule,
        function () { return [unzlibSync]; }
    ], function (ev) { return pbf(unzlibSync(ev.data[0], gopt(ev.data[1]))); }, 5, cb);
}
function unzlibSync(data, opts) {
    return inflt(data.subarray(zls(data, opts && opts.dictionary), -4), { i: 2 }, opts && opts.out, opts && opts.dictionary);
}
// Default algorithm for compression (used because having a known output size allows faster decompression)


/**
 * Streaming GZIP, Zlib, or raw DEFLATE decompression
 */
var Decompress = /*#__PURE__*/ ((/* unused pure expression or super */ null && (function () {
    function Decompress(opts, cb) {
        this.o = StrmOpt.call(this, opts, cb) || {};
        this.G = Gunzip;
        this.I = Inflate;
        this.Z = Unzlib;
    }
    // init substream
    // overridden by AsyncDecompress
    Decompress.prototype.i = function () {
        var _this = this;
        this.s.ondata = function (dat, final) {
            _this.ondata(dat, final);
        };
    };
    /**
     * Pushes a chunk to be decompressed
     * @param chunk The chunk to push
     * @param final Whether this is the last chunk
     */
    Decompress.prototype.push = function (chunk, final) {
        if (!this.ondata)
            err(5);
        if (!this.s) {
            if (this.p && this.p.length) {
                var n = new u8(this.p.length + chunk.length);
                n.set(this.p), n.set(chunk, this.p.length);
                this.p = n;
            }
            else
                this.p = chunk;
            if (this.p.length > 2 || final) {
                this.s = (this.p[0] == 31 && this.p[1] == 139 && this.p[2] == 8)
                    ? new this.G(this.o)
                    : ((this.p[0] & 15) != 8 || (this.p[0] >> 4) > 7 || ((this.p[0] << 8 | this.p[1]) % 31))
                        ? new this.I(this.o)
                        : new this.Z(this.o);
                this.i();
                this.s.push(this.p, final);
                this.p = null;
            }
        }
        else
            this.s.push(chunk, final);
    };
    return Decompress;
}())));

/**
 * Asynchronous streaming GZIP, Zlib, or raw DEFLATE decompression
 */
var AsyncDecompress = /*#__PURE__*/ ((/* unused pure expression or super */ null && (function () {
    function AsyncDecompress(opts, cb) {
        Decompress.call(this, opts, cb);
        this.queuedSize = 0;
        this.G = AsyncGunzip;
        this.I = AsyncInflate;
        this.Z = AsyncUnzlib;
    }
    AsyncDecompress.prototype.i = function () {
        var _this = this;
        this.s.ondata = function (err, dat, final) {
            _this.ondata(err, dat, final);
        };
        this.s.ondrain = function (size) {
            _this.queuedSize -= size;
            if (_this.ondrain)
                _this.ondrain(size);
        };
    };
    /**
     * Pushes a chunk to be decompressed
     * @param chunk The chunk to push
     * @param final Whether this is the last chunk
     */
    AsyncDecompress.prototype.push = function (chunk, final) {
        this.queuedSize += chunk.length;
        Decompress.prototype.push.call(this, chunk, final);
    };
    return AsyncDecompress;
}())));

function decompress(data, opts, cb) {
    if (!cb)
        cb = opts, opts = {};
    if (typeof cb != 'function')
        err(7);
    return (data[0] == 31 && data[1] == 139 && data[2] == 8)
        ? gunzip(data, opts, cb)
        : ((data[0] & 15) != 8 || (data[0] >> 4) > 7 || ((data[0] << 8 | data[1]) % 31))
            ? inflate(data, opts, cb)
            : unzlib(data, opts, cb);
}
/**
 * Expands compressed GZIP, Zlib, or raw DEFLATE data, automatically detecting the format
 * @param data The data to decompress
 * @param opts The decompression options
 * @returns The decompressed version of the data
 */
function decompressSync(data, opts) {
    return (data[0] == 31 && data[1] == 139 && data[2] == 8)
        ? gunzipSync(data, opts)
        : ((data[0] & 15) != 8 || (data[0] >> 4) > 7 || ((data[0] << 8 | data[1]) % 31))
            ? inflateSync(data, opts)
            : unzlibSync(data, opts);
}
// flatten a directory structure
var fltn = function (d, p, t, o) {
    for (var k in d) {
        var val = d[k], n = p + k, op = o;
        if (Array.isArray(val))
            op = mrg(o, val[1]), val = val[0];
        if (ArrayBuffer.isView(val))
            t[n] = [val, op];
        else {
            t[n += '/'] = [new u8(0), op];
            fltn(val, n, t, o);
        }
    }
};
// text encoder
var te = typeof TextEncoder != 'undefined' && /*#__PURE__*/ new TextEncoder();
// text decoder
var td = typeof TextDecoder != 'undefined' && /*#__PURE__*/ new TextDecoder();
// text decoder stream
var tds = 0;
try {
    td.decode(et, { stream: true });
    tds = 1;
}
catch (e) { }
// decode UTF8
var dutf8 = function (d) {
    for (var r = '', i = 0;;) {
        var c = d[i++];
        var eb = (c > 127) + (c > 223) + (c > 239);
        if (i + eb > d.length)
            return { s: r, r: slc(d, i - 1) };
        if (!eb)
            r += String.fromCharCode(c);
        else if (eb == 3) {
            c = ((c & 15) << 18 | (d[i++] & 63) << 12 | (d[i++] & 63) << 6 | (d[i++] & 63)) - 65536,
                r += String.fromCharCode(55296 | (c >> 10), 56320 | (c & 1023));
        }
        else if (eb & 1)
            r += String.fromCharCode((c & 31) << 6 | (d[i++] & 63));
        else
            r += String.fromCharCode((c & 15) << 12 | (d[i++] & 63) << 6 | (d[i++] & 63));
    }
};
/**
 * Streaming UTF-8 decoding
 */
var DecodeUTF8 = /*#__PURE__*/ ((/* unused pure expression or super */ null && (function () {
    /**
     * Creates a UTF-8 decoding stream
     * @param cb The callback to call whenever data is decoded
     */
    function DecodeUTF8(cb) {
        this.ondata = cb;
        if (tds)
            this.t = new TextDecoder();
        else
            this.p = et;
    }
    /**
     * Pushes a chunk to be decoded from UTF-8 binary
     * @param chunk The chunk to push
     * @param final Whether this is the last chunk
     */
    DecodeUTF8.prototype.push = function (chunk, final) {
        if (!this.ondata)
            err(5);
        final = !!final;
        if (this.t) {
            this.ondata(this.t.decode(chunk, { stream: true }), final);
            if (final) {
                if (this.t.decode().length)
                    err(8);
                this.t = null;
            }
            return;
        }
        if (!this.p)
            err(4);
        var dat = new u8(this.p.length + chunk.length);
        dat.set(this.p);
        dat.set(chunk, this.p.length);
        var _a = dutf8(dat), s = _a.s, r = _a.r;
        if (final) {
            if (r.length)
                err(8);
            this.p = null;
        }
        else
            this.p = r;
        this.ondata(s, final);
    };
    return DecodeUTF8;
}())));

/**
 * Streaming UTF-8 encoding
 */
var EncodeUTF8 = /*#__PURE__*/ ((/* unused pure expression or super */ null && (function () {
    /**
     * Creates a UTF-8 decoding stream
     * @param cb The callback to call whenever data is encoded
     */
    function EncodeUTF8(cb) {
        this.ondata = cb;
        this.p = '';
    }
    /**
     * Pushes a chunk to be encoded to UTF-8
     * @param chunk The string data to push
     * @param final Whether this is the last chunk
     */
    EncodeUTF8.prototype.push = function (chunk, final) {
        if (!this.ondata)
            err(5);
        if (this.d)
            err(4);
        chunk = this.p + chunk;
        if (chunk && !final) {
            var end = chunk.length - ((chunk.charCodeAt(chunk.length - 1) & 0xfc00) == 0xd800);
            this.p = chunk.slice(end);
            chunk = chunk.slice(0, end);
        }
        this.ondata(strToU8(chunk), this.d = final || false);
    };
    return EncodeUTF8;
}())));

/**
 * Converts a string into a Uint8Array for use with compression/decompression methods
 * @param str The string to encode
 * @param latin1 Whether or not to interpret the data as Latin-1. This should
 *               not need to be true unless decoding a binary string.
 * @returns The string encoded in UTF-8/Latin-1 binary
 */
function strToU8(str, latin1) {
    if (latin1) {
        var ar_1 = new u8(str.length);
        for (var i = 0; i < str.length; ++i)
            ar_1[i] = str.charCodeAt(i);
        return ar_1;
    }
    if (te)
        return te.encode(str);
    var l = str.length;
    var ar = new u8(str.length + (str.length >> 1));
    var ai = 0;
    var w = function (v) { ar[ai++] = v; };
    for (var i = 0; i < l; ++i) {
        if (ai + 5 > ar.length) {
            var n = new u8(ai + 8 + ((l - i) << 1));
            n.set(ar);
            ar = n;
        }
        var c = str.charCodeAt(i);
        if (c < 128 || latin1)
            w(c);
        else if (c < 2048)
            w(192 | (c >> 6)), w(128 | (c & 63));
        else if (c > 55295 && c < 57344)
            c = 65536 + ((c & 1023) << 10) | (str.charCodeAt(++i) & 1023),
                w(240 | (c >> 18)), w(128 | ((c >> 12) & 63)), w(128 | ((c >> 6) & 63)), w(128 | (c & 63));
        else
            w(224 | (c >> 12)), w(128 | ((c >> 6) & 63)), w(128 | (c & 63));
    }
    return slc(ar, 0, ai);
}
/**
 * Converts a Uint8Array to a string
 * @param dat The data to decode to string
 * @param latin1 Whether or not to interpret the data as Latin-1. This should
 *               not need to be true unless encoding to binary string.
 * @returns The original UTF-8/Latin-1 string
 */
function strFromU8(dat, latin1) {
    if (latin1) {
        var r = '';
        for (var i = 0; i < dat.length; i += 16384)
            r += String.fromCharCode.apply(null, dat.subarray(i, i + 16384));
        return r;
    }
    else if (td) {
        return td.decode(dat);
    }
    else {
        var _a = dutf8(dat), s = _a.s, r = _a.r;
        if (r.length)
            err(8);
        return s;
    }
}
;
// deflate bit flag
var dbf = function (l) { return l == 1 ? 3 : l < 6 ? 2 : l == 9 ? 1 : 0; };
// skip local zip header
var slzh = function (d, b) { return b + 30 + b2(d, b + 26) + b2(d, b + 28); };
// decode zip string
var dzs = function (d, u, c) { return u ? strFromU8(d) : c ? c(d) : strFromU8(d, true); };
// read zip date
var rzd = function (e) { return new Date((e >> 25) + 1980, ((e >> 21) & 15) - 1, (e >> 16) & 31, (e >> 11) & 31, (e >> 5) & 63, (e & 31) << 1); };
// read zip header
var zh = function (d, b, c) {
    var fnl = b2(d, b + 28), efl = b2(d, b + 30), fn = dzs(d.subarray(b + 46, b + 46 + fnl), b2(d, b + 8) & 2048, c), es = b + 46 + fnl;
    var _a = z64hs(d, es, efl, b4(d, b + 20), b4(d, b + 24), b4(d, b + 42)), sc = _a[0], su = _a[1], off = _a[2];
    return [b2(d, b + 10), rzd(b4(d, b + 12)), sc, su, fn, es + efl + b2(d, b + 32), b4(d, b + 38), off];
};
// read zip64 header sizes
var z64hs = function (d, b, l, sc, su, off) {
    var nsc = sc == 4294967295, nsu = su == 4294967295, noff = off == 4294967295, e = b + l;
    var nf = nsc + nsu + noff;
    if (nf) {
        for (; b + 4 < e; b += 4 + b2(d, b + 2)) {
            if (b2(d, b) == 1) {
                return [
                    nsc ? b8(d, b + 4 + 8 * nsu) : sc,
                    nsu ? b8(d, b + 4) : su,
                    noff ? b8(d, b + 4 + 8 * (nsu + nsc)) : off,
                    1
                ];
            }
        }
    }
    return [sc, su, off, 0];
};
// extra field length
var exfl = function (ex) {
    var le = 0;
    if (ex) {
        for (var k in ex) {
            var l = ex[k].length;
            le += l + 4;
        }
    }
    if (le > 65535)
        err(9);
    return le;
};
// zip64 extra size
var z64es = function (su, sc, lh) { return Math.max(su, sc, lh) > 4294967295 ? lh < 0 ? 20 : 28 : 0; };
// write zip header
var wzh = function (d, b, f, fn, u, c, ce, co) {
    var fl = fn.length, col = co && co.length;
    var ex = f.extra, su = f.size;
    if (ex && ex[1])
        err(9);
    wbytes(d, b, ce >= 0 ? 0x2014B50 : 0x4034B50), b += 4;
    if (ce >= 0)
        d[b++] = 20, d[b++] = f.os;
    d[b] = 20, b += 2; // spec compliance? what's that?
    d[b++] = (f.flag << 1) | (c < 0 && 8), d[b++] = u && 8;
    d[b++] = f.compression, d[b++] = f.compression >> 8;
    var dt = new Date(f.mtime == null ? Date.now() : f.mtime), y = dt.getFullYear() - 1980;
    if (y < 0 || y > 119)
        err(10);
    wbytes(d, b, (y << 25) | ((dt.getMonth() + 1) << 21) | (dt.getDate() << 16) | (dt.getHours() << 11) | (dt.getMinutes() << 5) | (dt.getSeconds() >> 1)), b += 4;
    if (c >= 0) {
        var z64s = z64es(su, c, ce);
        if (z64s) {
            // could technically write only overflowing fields but not necessary
            var z64e = new u8(z64s - 4);
            ex = mrg(ex || {}, { 1: z64e });
            wbytes8(z64e, 0, su);
            wbytes8(z64e, 8, c);
            if (ce >= 0) {
                wbytes8(z64e, 16, ce);
                ce = 4294967295;
            }
            su = c = 4294967295;
        }
        wbytes(d, b, f.crc);
        wbytes(d, b + 4, c);
        wbytes(d, b + 8, su);
    }
    wbytes(d, b + 12, fl);
    wbytes(d, b + 14, exfl(ex)), b += 16;
    if (ce >= 0) {
        wbytes(d, b, col);
        wbytes(d, b + 6, f.attrs);
        wbytes(d, b + 10, ce), b += 14;
    }
    d.set(fn, b);
    b += fl;
    for (var k in ex) {
        var exf = ex[k], l = exf.length;
        wbytes(d, b, +k);
        wbytes(d, b + 2, l);
        d.set(exf, b + 4), b += 4 + l;
    }
    if (col)
        d.set(co, b), b += col;
    return b;
};
// zip footer length
var zfl = function (c, e) { return (c > 65535 || e > 4294967295) ? 98 : 22; };
// write zip footer (end of central directory)
var wzf = function (o, b, p, c, d, e) {
    if (c > 65535 || e > 4294967295) {
        wbytes(o, b, 0x6064B50);
        o[b + 4] = 44;
        o[b + 12] = o[b + 14] = 45;
        // skip disk
        wbytes8(o, b + 24, c);
        wbytes8(o, b + 32, c);
        wbytes8(o, b + 40, d);
        wbytes8(o, b + 48, e);
        wbytes(o, b + 56, 0x7064B50); // skip disk
        wbytes8(o, b + 64, b + p);
        o[b + 72] = 1;
        c = 65535, d = e = 4294967295, b += 76;
    }
    wbytes(o, b, 0x6054B50); // skip disk
    wbytes(o, b + 8, c);
    wbytes(o, b + 10, c);
    wbytes(o, b + 12, d);
    wbytes(o, b + 16, e);
};
/**
 * A pass-through stream to keep data uncompressed in a ZIP archive.
 */
var ZipPassThrough = /*#__PURE__*/ ((/* unused pure expression or super */ null && (function () {
    /**
     * Creates a pass-through stream that can be added to ZIP archives
     * @param filename The filename to associate with this data stream
     */
    function ZipPassThrough(filename) {
        this.filename = filename;
        this.c = crc();
        this.size = 0;
        this.compression = 0;
    }
    /**
     * Processes a chunk and pushes to the output stream. You can override this
     * method in a subclass for custom behavior, but by default this passes
     * the data through. You must call this.ondata(err, chunk, final) at some
     * point in this method.
     * @param chunk The chunk to process
     * @param final Whether this is the last chunk
     */
    ZipPassThrough.prototype.process = function (chunk, final) {
        this.ondata(null, chunk, final);
    };
    /**
     * Pushes a chunk to be added. If you are subclassing this with a custom
     * compression algorithm, note that you must push data from the source
     * file only, pre-compression.
     * @param chunk The chunk to push
     * @param final Whether this is the last chunk
     */
    ZipPassThrough.prototype.push = function (chunk, final) {
        if (!this.ondata)
            err(5);
        this.c.p(chunk);
        this.size += chunk.length;
        if (final)
            this.crc = this.c.d();
        // we shouldn't really do this cast, but properly handling ArrayBufferLike
        // makes the API unergonomic with Buffer
        this.process(chunk, final || false);
    };
    return ZipPassThrough;
}())));

// I don't extend because TypeScript extension adds 1kB of runtime bloat
/**
 * Streaming DEFLATE compression for ZIP archives. Prefer using AsyncZipDeflate
 * for better performance
 */
var ZipDeflate = /*#__PURE__*/ ((/* unused pure expression or super */ null && (function () {
    /**
     * Creates a DEFLATE stream that can be added to ZIP archives
     * @param filename The filename to associate with this data stream
     * @param opts The compression options
     */
    function ZipDeflate(filename, opts) {
        var _this = this;
        if (!opts)
            opts = {};
        ZipPassThrough.call(this, filename);
        this.d = new Deflate(opts, function (dat, final) {
            _this.ondata(null, dat, final);
        });
        this.compression = 8;
        this.flag = dbf(opts.level);
    }
    ZipDeflate.prototype.process = function (chunk, final) {
        try {
            this.d.push(chunk, final);
        }
        catch (e) {
            this.ondata(e, null, null);
        }
    };
    /**
     * Pushes a chunk to be deflated
     * @param chunk The chunk to push
     * @param final Whether this is the last chunk
     */
    ZipDeflate.prototype.push = function (chunk, final) {
        ZipPassThrough.prototype.push.call(this, chunk, final);
    };
    return ZipDeflate;
}())));

/**
 * Asynchronous streaming DEFLATE compression for ZIP archives
 */
var AsyncZipDeflate = /*#__PURE__*/ ((/* unused pure expression or super */ null && (function () {
    /**
     * Creates an asynchronous DEFLATE stream that can be added to ZIP archives
     * @param filename The filename to associate with this data stream
     * @param opts The compression options
     */
    function AsyncZipDeflate(filename, opts) {
        var _this = this;
        if (!opts)
            opts = {};
        ZipPassThrough.call(this, filename);
        this.d = new AsyncDeflate(opts, function (err, dat, final) {
            _this.ondata(err, dat, final);
        });
        this.compression = 8;
        this.flag = dbf(opts.level);
        this.terminate = this.d.terminate;
    }
    AsyncZipDeflate.prototype.process = function (chunk, final) {
        this.d.push(chunk, final);
    };
    /**
     * Pushes a chunk to be deflated
     * @param chunk The chunk to push
     * @param final Whether this is the last chunk
     */
    AsyncZipDeflate.prototype.push = function (chunk, final) {
        ZipPassThrough.prototype.push.call(this, chunk, final);
    };
    return AsyncZipDeflate;
}())));

// TODO: Better tree shaking
/**
 * A zippable archive to which files can incrementally be added
 */
var Zip = /*#__PURE__*/ ((/* unused pure expression or super */ null && (function () {
    /**
     * Creates an empty ZIP archive to which files can be added
     * @param cb The callback to call whenever data for the generated ZIP archive
     *           is available
     */
    function Zip(cb) {
        this.ondata = cb;
        this.u = [];
        this.d = 1;
    }
    /**
     * Adds a file to the ZIP archive
     * @param file The file stream to add
     */
    Zip.prototype.add = function (file) {
        var _this = this;
        if (!this.ondata)
            err(5);
        // finishing or finished
        try {
            if (this.d & 2)
                err(4 + (this.d & 1) * 8);
            var f = strToU8(file.filename), fl_1 = f.length;
            var com = file.comment, o = com && strToU8(com), ol = o ? o.length : 0;
            var u = fl_1 != file.filename.length || (o && (com.length != ol));
            var hl_1 = fl_1 + exfl(file.extra) + 30;
            if (fl_1 > 65535)
                err(11);
            if (ol > 65535)
                err(15);
            var header = new u8(hl_1);
            wzh(header, 0, file, f, u, -1, -1);
            var chks_1 = [header];
            var pAll_1 = function () {
                for (var _i = 0, chks_2 = chks_1; _i < chks_2.length; _i++) {
                    var chk = chks_2[_i];
                    _this.ondata(null, chk, false);
                }
                chks_1 = [];
            };
            var tr_1 = this.d;
            this.d = 0;
            var ind_1 = this.u.length;
            var uf_1 = mrg(file, {
                f: f,
                u: u,
                o: o,
                t: function () {
                    if (file.terminate)
                        file.terminate();
                },
                r: function () {
                    pAll_1();
                    if (tr_1) {
                        var nxt = _this.u[ind_1 + 1];
                        if (nxt)
                            mt(nxt.r);
                        else
                            _this.d = 1;
                    }
                    tr_1 = 1;
                }
            });
            var cl_1 = 0;
            file.ondata = function (err, dat, final) {
                if (err) {
                    _this.ondata(err, dat, final);
                    _this.terminate();
                }
                else {
                    cl_1 += dat.length;
                    chks_1.push(dat);
                    if (final) {
                        var z64 = Math.max(cl_1, file.size) > 4294967295;
                        var dd = new u8(z64 ? 24 : 16);
                        wbytes(dd, 0, 0x8074B50);
                        wbytes(dd, 4, file.crc);
                        wbytes8(dd, 8, cl_1);
                        wbytes8(dd, z64 ? 16 : 12, file.size);
                        chks_1.push(dd);
                        uf_1.c = cl_1, uf_1.b = hl_1 + cl_1 + dd.length, uf_1.crc = file.crc, uf_1.size = file.size;
                        if (tr_1)
                            uf_1.r();
                        tr_1 = 1;
                    }
                    else if (tr_1)
                        pAll_1();
                }
            };
            this.u.push(uf_1);
        }
        catch (e) {
            this.ondata(e, null, null);
        }
    };
    /**
     * Ends the process of adding files and prepares to emit the final chunks.
     * This *must* be called after adding all desired files for the resulting
     * ZIP file to work properly.
     */
    Zip.prototype.end = function () {
        var _this = this;
        if (this.d & 2) {
            this.ondata(err(4 + (this.d & 1) * 8, 0, 1), null, null);
            return;
        }
        if (this.d)
            this.e();
        else
            this.u.push({
                r: function () {
                    if (!(_this.d & 1))
                        return;
                    _this.u.splice(-1, 1);
                    _this.e();
                },
                t: function () { }
            });
        this.d = 3;
    };
    Zip.prototype.e = function () {
        var bt = 0, l = 0, tl = 0, p = 0;
        for (var _i = 0, _a = this.u; _i < _a.length; _i++) {
            var f = _a[_i];
            tl += 46 + f.f.length + exfl(f.extra) + z64es(f.size, f.c, p) + (f.o ? f.o.length : 0), p += f.b;
        }
        var out = new u8(tl + zfl(this.u.length, p));
        for (var _b = 0, _c = this.u; _b < _c.length; _b++) {
            var f = _c[_b];
            bt = wzh(out, bt, f, f.f, f.u, f.c, l, f.o), l += f.b;
        }
        wzf(out, bt, p, this.u.length, tl, l);
        this.ondata(null, out, true);
        this.d = 2;
    };
    /**
     * A method to terminate any internal workers used by the stream. Subsequent
     * calls to add() will fail.
     */
    Zip.prototype.terminate = function () {
        for (var _i = 0, _a = this.u; _i < _a.length; _i++) {
            var f = _a[_i];
            f.t();
        }
        this.d = 2;
    };
    return Zip;
}())));

function zip(data, opts, cb) {
    if (!cb)
        cb = opts, opts = {};
    if (typeof cb != 'function')
        err(7);
    var r = Object.create(null);
    fltn(data, '', r, opts);
    var k = Object.keys(r);
    var lft = k.length, o = 0, tot = 0;
    var slft = lft, files = new Array(lft);
    var term = [];
    var tAll = function () {
        for (var i = 0; i < term.length; ++i)
            term[i]();
    };
    var cbd = function (a, b) {
        mt(function () { cb(a, b); });
    };
    mt(function () { cbd = cb; });
    var cbf = function () {
        var out = new u8(tot + zfl(slft, o)), oe = o, cdl = tot - o;
        for (var i = 0; i < slft; ++i) {
            var f = files[i];
            try {
                out.set(f.c, wzh(out, f.o, f, f.f, f.u, f.c.length, -1));
                o = wzh(out, o, f, f.f, f.u, f.c.length, f.o, f.m);
            }
            catch (e) {
                return cbd(e, null);
            }
        }
        wzf(out, o, 0, files.length, cdl, oe);
        cbd(null, out);
    };
    if (!lft)
        cbf();
    var _loop_1 = function (i) {
        var fn = k[i];
        var _a = r[fn], file = _a[0], p = _a[1];
        var c = crc(), size = file.length;
        c.p(file);
        var f = strToU8(fn), s = f.length;
        var com = p.comment, m = com && strToU8(com), ms = m ? m.length : 0;
        var exl;
        var compression = p.level == 0 ? 0 : 8;
        var cbl = function (e, d) {
            if (e) {
                i = slft; // break early
                tAll();
                cbd(e, null);
            }
            else {
                var l = d.length;
                files[i] = mrg(p, {
                    size: size,
                    crc: c.d(),
                    c: d,
                    f: f,
                    m: m,
                    u: s != fn.length || (m && (com.length != ms)),
                    o: o,
                    compression: compression
                });
                var linc = 30 + s + exl + z64es(size, l, -1) + l;
                tot += linc + 46 + s + exl + z64es(size, l, o) + ms;
                o += linc;
                if (!--lft)
                    cbf();
            }
        };
        try {
            exl = exfl(p.extra);
            if (s > 65535)
                err(11);
            if (ms > 65535)
                err(15);
            if (!compression)
                cbl(null, file);
            else if (size < 160000)
                mt(function () {
                    try {
                        cbl(null, deflateSync(file, p));
                    }
                    catch (e) {
                        cbl(e, null);
                    }
                });
            else
                term.push(deflate(file, p, cbl));
        }
        catch (e) {
            cbl(e, null);
        }
        out_i_1 = i;
    };
    var out_i_1;
    // Cannot use lft because it can decrease
    for (var i = 0; i < slft; ++i) {
        _loop_1(i);
        i = out_i_1;
    }
    return tAll;
}
/**
 * Synchronously creates a ZIP file. Prefer using `zip` for better performance
 * with more than one file.
 * @param data The directory structure for the ZIP archive
 * @param opts The main options, merged with per-file options
 * @returns The generated ZIP archive
 */
function zipSync(data, opts) {
    if (!opts)
        opts = {};
    var r = Object.create(null);
    var files = [];
    fltn(data, '', r, opts);
    var o = 0;
    var tot = 0;
    for (var fn in r) {
        var _a = r[fn], file = _a[0], p = _a[1];
        var compression = p.level == 0 ? 0 : 8;
        var f = strToU8(fn), s = f.length;
        var com = p.comment, m = com && strToU8(com), ms = m ? m.length : 0;
        var exl = exfl(p.extra);
        if (s > 65535)
            err(11);
        if (ms > 65535)
            err(15);
        var d = compression ? deflateSync(file, p) : file, l = d.length;
        var c = crc();
        c.p(file);
        files.push(mrg(p, {
            size: file.length,
            crc: c.d(),
            c: d,
            f: f,
            m: m,
            u: s != fn.length || (m && (com.length != ms)),
            o: o,
            compression: compression
        }));
        var linc = 30 + s + exl + z64es(file.length, l, -1) + l;
        tot += linc + 46 + s + exl + z64es(file.length, l, o) + ms;
        o += linc;
    }
    var out = new u8(tot + zfl(files.length, o)), oe = o, cdl = tot - o;
    for (var i = 0; i < files.length; ++i) {
        var f = files[i];
        out.set(f.c, wzh(out, f.o, f, f.f, f.u, f.c.length, -1));
        o = wzh(out, o, f, f.f, f.u, f.c.length, f.o, f.m);
    }
    wzf(out, o, 0, files.length, cdl, oe);
    return out;
}
/**
 * Streaming pass-through decompression for ZIP archives
 */
var UnzipPassThrough = /*#__PURE__*/ ((/* unused pure expression or super */ null && (function () {
    function UnzipPassThrough() {
    }
    UnzipPassThrough.prototype.push = function (chunk, final) {
        // same as ZipPassThrough: cast to retain Buffer ergonomics
        this.ondata(null, chunk, final);
    };
    UnzipPassThrough.compression = 0;
    return UnzipPassThrough;
}())));

/**
 * Streaming DEFLATE decompression for ZIP archives. Prefer AsyncUnzipInflate for
 * better performance.
 */
var UnzipInflate = /*#__PURE__*/ ((/* unused pure expression or super */ null && (function () {
    /**
     * Creates a DEFLATE decompression that can be used in ZIP archives
     */
    function UnzipInflate() {
        var _this = this;
        this.i = new Inflate(function (dat, final) {
            _this.ondata(null, dat, final);
        });
    }
    UnzipInflate.prototype.push = function (chunk, final) {
        try {
            this.i.push(chunk, final);
        }
        catch (e) {
            this.ondata(e, null, null);
        }
    };
    UnzipInflate.compression = 8;
    return UnzipInflate;
}())));

/**
 * Asynchronous streaming DEFLATE decompression for ZIP archives
 */
var AsyncUnzipInflate = /*#__PURE__*/ ((/* unused pure expression or super */ null && (function () {
    /**
     * Creates a DEFLATE decompression that can be used in ZIP archives
     */
    function AsyncUnzipInflate(_, sz) {
        var _this = this;
        if (sz < 320000) {
            this.i = new Inflate(function (dat, final) {
                _this.ondata(null, dat, final);
            });
        }
        else {
            this.i = new AsyncInflate(function (err, dat, final) {
                _this.ondata(err, dat, final);
            });
            this.terminate = this.i.terminate;
        }
    }
    AsyncUnzipInflate.prototype.push = function (chunk, final) {
        if (this.i.terminate)
            chunk = slc(chunk, 0);
        try {
            this.i.push(chunk, final);
        }
        catch (e) {
            this.ondata(e, null, null);
        }
    };
    AsyncUnzipInflate.compression = 8;
    return AsyncUnzipInflate;
}())));

/**
 * A ZIP archive decompression stream that emits files as they are discovered.
 *
 * Note that streaming unzip is not officially supported by the PKZIP standard
 * and will therefore not always work. In particular, streaming unzip is only
 * guaranteed to work for ZIPs created by standard compression programs without
 * streaming. ZIPs created with streaming may fail to decompress properly,
 * particularly if they contain nested ZIPs, because streaming unzip relies on
 * scanning the compressed archive for magic numbers denoting the end of each
 * archived file in this case.
 *
 * The streaming unzip API does not require or validate ZIP footers, and thus
 * can be used to process corrupted/truncated ZIP files. However, this also
 * means it may not report any error on some corrupted archives.
 */
var Unzip = /*#__PURE__*/ ((/* unused pure expression or super */ null && (function () {
    /**
     * Creates a ZIP decompression stream
     * @param cb The callback to call whenever a file in the ZIP archive is found
     */
    function Unzip(cb) {
        this.onfile = cb;
        this.k = [[]];
        this.o = {
            0: UnzipPassThrough
        };
        this.c = 0;
        this.p = et;
    }
    /**
     * Pushes a chunk to be unzipped
     * @param chunk The chunk to push
     * @param final Whether this is the last chunk
     */
    Unzip.prototype.push = function (chunk, final) {
        var _this = this;
        if (!this.onfile)
            err(5);
        if (!this.p)
            err(4);
        for (;;) {
            if (this.c > 0) {
                var len = Math.min(this.c, chunk.length);
                var toAdd = chunk.subarray(0, len);
                this.c -= len;
                if (this.d)
                    this.d.push(toAdd, !this.c);
                else
                    this.k[0].push(toAdd);
                chunk = chunk.subarray(len);
                if (!chunk.length)
                    break;
            }
            else {
                var f = 0, i = 0, is = void 0, buf = void 0;
                if (!this.p.length)
                    buf = chunk;
                else if (!chunk.length)
                    buf = this.p;
                else {
                    buf = new u8(this.p.length + chunk.length);
                    buf.set(this.p), buf.set(chunk, this.p.length);
                }
                var l = buf.length, oc = this.c, add = oc && this.d;
                var _loop_2 = function () {
                    var sig = b4(buf, i);
                    if (sig == 0x4034B50) {
                        f = 1, is = i;
                        this_1.d = null;
                        this_1.c = 0;
                        var bf = b2(buf, i + 6), cmp_1 = b2(buf, i + 8), u = bf & 2048, dd = bf & 8, fnl = b2(buf, i + 26), es = b2(buf, i + 28);
                        if (l > i + 30 + fnl + es) {
                            var chks_3 = [];
                            this_1.k[1] = this_1.k[0];
                            this_1.k[0] = chks_3;
                            f = 2;
                            var mtm = rzd(b4(buf, i + 10)), lsc = b4(buf, i + 18), lsu = b4(buf, i + 22);
                            var fn_1 = dzs(buf.subarray(i + 30, i += 30 + fnl), u, this_1.filenameDecoder);
                            var _a = z64hs(buf, i, es, lsc, lsu, 0), sc_1 = _a[0], su_1 = _a[1], z64 = _a[3];
                            if (dd)
                                sc_1 = -1 - z64;
                            i += es;
                            this_1.c = sc_1;
                            var d_1;
                            var file_1 = {
                                name: fn_1,
                                compression: cmp_1,
                                mtime: mtm,
                                start: function () {
                                    if (!file_1.ondata)
                                        err(5);
                                    if (!sc_1)
                                        file_1.ondata(null, et, true);
                                    else {
                                        var ctr = _this.o[cmp_1];
                                        if (!ctr)
                                            file_1.ondata(err(14, 'unknown compression type ' + cmp_1, 1), null, null);
                                        d_1 = sc_1 < 0 ? new ctr(fn_1) : new ctr(fn_1, sc_1, su_1);
                                        d_1.ondata = function (err, dat, final) { file_1.ondata(err, dat, final); };
                                        for (var _i = 0, chks_4 = chks_3; _i < chks_4.length; _i++) {
                                            var dat = chks_4[_i];
                                            d_1.push(dat, false);
                                        }
                                        if (_this.k[0] == chks_3 && _this.c)
                                            _this.d = d_1;
                                        else
                                            d_1.push(et, true);
                                    }
                                },
                                terminate: function () {
                                    if (d_1 && d_1.terminate)
                                        d_1.terminate();
                                }
                            };
                            if (sc_1 >= 0)
                                file_1.size = sc_1, file_1.originalSize = su_1;
                            this_1.onfile(file_1);
                        }
                        return "break";
                    }
                    else if (oc) {
                        if (sig == 0x8074B50) {
                            is = i += 12 + (oc == -2 && 8), f = 3, this_1.c = 0;
                            return "break";
                        }
                        else if (sig == 0x2014B50) {
                            is = i, f = 3, this_1.c = 0;
                            return "break";
                        }
                    }
                };
                var this_1 = this;
                for (; i < l - 4; ++i) {
                    var state_1 = _loop_2();
                    if (state_1 === "break")
                        break;
                }
                this.p = et;
                if (oc < 0) {
                    var dat = f ? buf.subarray(0, is - 12 - (oc == -2 && 8) - (b4(buf, is - 16) == 0x8074B50 && 4)) : buf.subarray(0, i);
                    if (add)
                        add.push(dat, !!f);
                    else
                        this.k[+(f == 2)].push(dat);
                }
                chunk = buf.subarray(i);
                if (f < 2) {
                    this.p = chunk;
                    break;
                }
            }
        }
        if (final) {
            if (this.c)
                err(13);
            this.p = null;
        }
    };
    /**
     * Registers a decoder with the stream, allowing for files compressed with
     * the compression type provided to be expanded correctly
     * @param decoder The decoder constructor
     */
    Unzip.prototype.register = function (decoder) {
        this.o[decoder.compression] = decoder;
    };
    return Unzip;
}())));

var mt = typeof queueMicrotask == 'function' ? queueMicrotask : typeof setTimeout == 'function' ? setTimeout : function (fn) { fn(); };
function unzip(data, opts, cb) {
    if (!cb)
        cb = opts, opts = {};
    if (typeof cb != 'function')
        err(7);
    var term = [];
    var tAll = function () {
        for (var i = 0; i < term.length; ++i)
            term[i]();
    };
    var files = Object.create(null);
    var cbd = function (a, b) {
        mt(function () { cb(a, b); });
    };
    mt(function () { cbd = cb; });
    var l = data.length;
    var e = l - 22;
    for (; b4(data, e) != 0x6054B50; --e) {
        if (e < 0 || l - e > 65558) {
            cbd(err(13, 0, 1), null);
            return tAll;
        }
    }
    ;
    var lft = b2(data, e + 8);
    var o = b4(data, e + 16);
    if (b4(data, e - 20) == 0x7064B50) {
        var ze = b8(data, e - 12);
        if (b4(data, ze) == 0x6064B50) {
            lft = b4(data, ze + 32);
            o = b8(data, ze + 48);
        }
    }
    if (lft) {
        var slft_1 = lft;
        var fltr = opts && opts.filter;
        var fnd = opts && opts.filenameDecoder;
        var _loop_3 = function (i) {
            var fn;
            var cbl = function (e, d) {
                if (e) {
                    i = slft_1; // break early
                    tAll();
                    cbd(e, null);
                }
                else {
                    if (d)
                        files[fn] = d;
                    if (!--lft)
                        cbd(null, files);
                }
            };
            try {
                var _a = zh(data, o, fnd), c = _a[0], mtm = _a[1], sc_2 = _a[2], su_2 = _a[3], tfn = _a[4], no = _a[5], ea = _a[6], off = _a[7], b_1 = slzh(data, off);
                fn = tfn;
                o = no;
                if (o > l || b_1 + sc_2 > l || c == 8 && su_2 > sc_2 * 1032)
                    err(13);
                if (!fltr || fltr({
                    name: fn,
                    compression: c,
                    mtime: mtm,
                    attrs: ea,
                    size: sc_2,
                    originalSize: su_2,
                })) {
                    if (!c)
                        cbl(null, slc(data, b_1, b_1 + sc_2));
                    else if (c == 8) {
                        // Synchronously decompress under 512KB, or barely-compressed data
                        if (su_2 < 524288 || sc_2 > 0.8 * su_2)
                            mt(function () {
                                try {
                                    cbl(null, inflateSync(data.subarray(b_1, b_1 + sc_2), { out: new u8(su_2) }));
                                }
                                catch (e) {
                                    cbl(e, null);
                                }
                            });
                        else
                            term.push(inflate(slc(data, b_1, b_1 + sc_2), { size: su_2, consume: true }, cbl));
                    }
                    else
                        err(14, 'unknown compression type ' + c);
                }
                else
                    cbl(null, null);
            }
            catch (e) {
                cbl(e, null);
            }
            out_i_2 = i;
        };
        var out_i_2;
        for (var i = 0; i < slft_1; ++i) {
            _loop_3(i);
            i = out_i_2;
        }
    }
    else
        cbd(null, files);
    return tAll;
}
/**
 * Synchronously decompresses a ZIP archive. Prefer using `unzip` for better
 * performance with more than one file.
 * @param data The raw compressed ZIP file
 * @param opts The ZIP extraction options
 * @returns The decompressed files
 */
function unzipSync(data, opts) {
    var files = Object.create(null);
    var l = data.length;
    var e = l - 22;
    for (; b4(data, e) != 0x6054B50; --e) {
        if (e < 0 || l - e > 65558)
            err(13);
    }
    ;
    var c = b2(data, e + 8);
    var o = b4(data, e + 16);
    if (b4(data, e - 20) == 0x7064B50) {
        var ze = b8(data, e - 12);
        if (b4(data, ze) == 0x6064B50) {
            c = b4(data, ze + 32);
            o = b8(data, ze + 48);
        }
    }
    if (!c)
        return files;
    var fltr = opts && opts.filter;
    var fnd = opts && opts.filenameDecoder;
    for (var i = 0; i < c; ++i) {
        var _a = zh(data, o, fnd), c_1 = _a[0], mtm = _a[1], sc = _a[2], su = _a[3], fn = _a[4], no = _a[5], ea = _a[6], off = _a[7], b = slzh(data, off);
        o = no;
        if (o > l || b + sc > l || c_1 == 8 && su > sc * 1032)
            err(13);
        if (!fltr || fltr({
            name: fn,
            compression: c_1,
            mtime: mtm,
            attrs: ea,
            size: sc,
            originalSize: su,
        })) {
            if (!c_1)
                files[fn] = slc(data, b, b + sc);
            else if (c_1 == 8)
                files[fn] = inflateSync(data.subarray(b, b + sc), { out: new u8(su) });
            else
                err(14, 'unknown compression type ' + c_1);
        }
    }
    return files;
}

;// CONCATENATED MODULE: ./build/js/report/page/data.js
const TICKS_PER_SECOND = 10_000;
/** For a row or an entry that an item does not have, and for what was not measured. */
const data_NONE = -1;
/** The type of the data's element when it holds gzipped JSON in base64. */
const GZIPPED = 'application/gzip';

;// CONCATENATED MODULE: ./build/js/report/page/embed.js
// The element that carries the page's data.


/** JSON that cannot end its `<script>`. */
function inlineJson(value) {
    return JSON.stringify(value).replaceAll('<', '\\u003c');
}
function countBytes(text) {
    return Buffer.byteLength(text);
}
/** Plain JSON where that fits, since it is quicker to write and to open, and can be searched. */
function dataElement(data, room) {
    const json = inlineJson(data);
    const plain = `<script type="application/json" id="data">${json}</script>`;
    if (countBytes(plain) <= room)
        return plain;
    const zipped = gzipSync(Buffer.from(json), { level: 1, mtime: 0 });
    return `<script type="${GZIPPED}" id="data">${Buffer.from(zipped).toString('base64')}</script>`;
}

;// CONCATENATED MODULE: ./build/js/report/page/looks.js


/** In the order of the legend. */
const LOOKS = {
    test: { label: 'Test', colours: ['#cfd9e6', '#36465c'] },
    failed: { label: '✕ Failed or unfinished', colours: ['#ffb3b0', '#a12d2b'] },
    fixture: { label: 'Fixture or collection', colours: ['#eceff3', '#242c37'], pattern: 'outlined' },
    start: { label: 'run, start, up', colours: ['#8fc3ff', '#1c5bb8'] },
    exec: { label: 'exec', colours: ['#8fdcb0', '#1a6f43'] },
    stop: { label: 'stop, rm, down', colours: ['#ffb77c', '#99490d'] },
    image: { label: 'build, pull', colours: ['#d2b8ff', '#6540b5'] },
    ...byKind((kind) => KINDS[kind].look),
    container: { label: 'Container', colours: ['#b8e6ea', '#12565e'] },
};
const BY_EFFECT = [
    ['start', ['creates', 'starts', 'waits']],
    ['exec', ['execs']],
    ['stop', ['stops', 'kills', 'removes']],
    ['image', ['builds', 'pulls', 'transfers']],
];
function chooseLook({ kind, name, entry }) {
    if (kind === 'test' && (entry?.outcome === 'failed' || entry?.outcome === 'unfinished'))
        return 'failed';
    return kind === 'call' ? (BY_EFFECT.find(([, effects]) => does(name, ...effects))?.[0] ?? kind) : kind;
}

;// CONCATENATED MODULE: ./build/js/report/page/selection.js



function longest(candidates, room, noun, leftOut) {
    const lengths = [];
    candidates((seconds) => lengths.push(seconds));
    const threshold = Float64Array.from(lengths).sort().at(-room) ?? 0;
    const above = [];
    const level = [];
    candidates((seconds, make) => {
        if (seconds > threshold)
            above.push({ seconds, item: make() });
        else if (seconds === threshold && level.length < room)
            level.push({ seconds, item: make() });
    });
    if (lengths.length > room) {
        const counts = `${formatNumber(lengths.length - room)} shortest of ${formatNumber(lengths.length)}`;
        leftOut.push(`the ${counts} ${noun} (none over ${text_formatDuration(threshold)})`);
    }
    return [...above.sort((a, b) => b.seconds - a.seconds), ...level].slice(0, room).map(({ item }) => item);
}
/** Activities with no start time have no place on the timeline, but still open under their test. */
function selection_listBars({ lanes, entries }, wantsCalls) {
    return (visit) => {
        for (const { bars } of lanes) {
            for (const bar of bars)
                if ((bar.kind === 'call') === wantsCalls)
                    visit(bar.end - bar.start, () => bar);
        }
        for (const entry of entries) {
            for (const activity of entry.activities) {
                if (activity.start_s === undefined && (activity.kind === 'call') === wantsCalls)
                    visit(activity.duration_s, () => activityBar(activity, entry));
            }
        }
    };
}
function selection_select(analysis, room) {
    const leftOut = [];
    const tests = (visit) => analysis.entries.forEach((entry) => visit(costSeconds(entry), () => entry));
    return {
        entries: longest(tests, room.entries, 'tests', leftOut),
        bars: [
            ...longest(selection_listBars(analysis, false), room.otherItems, 'sleeps and spans', leftOut),
            ...longest(selection_listBars(analysis, true), room.calls, 'calls', leftOut),
        ],
        leftOut,
    };
}

;// CONCATENATED MODULE: ./build/js/report/page/strings.js
// The page's table of strings: first come, first served, until the room for text is used up.



const LONGEST_TEXT = 400;
class Strings {
    room;
    all = [''];
    refused = new Set();
    indexes = new Map([['', 0]]);
    bytes = 0;
    constructor(room) {
        this.room = room;
    }
    indexOf(text = '') {
        let index = this.indexes.get(text);
        if (index !== undefined)
            return index;
        if (this.bytes >= this.room) {
            this.refused.add(text);
            return 0;
        }
        const kept = escapeControls(truncate(text, LONGEST_TEXT));
        this.bytes += countBytes(inlineJson(kept)) + 1;
        this.indexes.set(text, (index = this.all.push(kept) - 1));
        return index;
    }
}

;// CONCATENATED MODULE: ./build/js/report/page/pack.js












/** These keep the page quick to open, and leave most of its 10 MB for text. */
const MOST = {
    calls: 100_000,
    otherItems: 30_000,
    entries: 20_000,
    stretches: 10_000,
};
const FINDINGS_ON_PAGE = 20;
/** More at once than this are drawn over one another: tests or containers, fixtures, activities, their parts. */
const ROWS_PER_DEPTH = [64, 12, 12, 12];
/** These short words say much, so they are never left out. */
const KEYWORDS = ['sleep', 'passed', 'failed', 'unfinished', 'skipped'];
function ticks(seconds) {
    return Math.round(seconds * TICKS_PER_SECOND);
}
/** Numbers the rows of all lanes from the top. Each lane has its tests, then its fixtures, then its activities. */
function layOut({ lanes }, kept) {
    const rowOf = new Map();
    let firstRow = 0;
    const sizes = lanes.map(({ name, bars }) => {
        const top = firstRow;
        for (const [depth, mostRows] of ROWS_PER_DEPTH.entries()) {
            const busyUntil = [];
            for (const bar of bars.filter((candidate) => barDepth(candidate) === depth && kept.has(candidate))) {
                const free = busyUntil.findIndex((until) => until <= bar.start + 1 / TICKS_PER_SECOND);
                const row = free < 0 ? Math.min(busyUntil.length, mostRows - 1) : free;
                busyUntil[row] = Math.max(busyUntil[row] ?? 0, bar.end);
                rowOf.set(bar, firstRow + row);
            }
            firstRow += busyUntil.length;
        }
        return { name: escapeControls(truncate(name, 40)), rows: firstRow - top };
    });
    return { rowOf, lanes: sizes.filter(({ rows }) => rows > 0) };
}
function entryNote({ role, scope = 'shared', outcome, attempt = 1, worker }) {
    if (role !== 'test') {
        const what = role === 'fixture' ? `${truncate(scope, 40)} fixture` : 'shared';
        return [worker ? `${what} on ${truncate(worker, 40)}` : what, outcome].filter(Boolean).join(', ');
    }
    return attempt > 1 ? `${outcome ?? 'ran'} on attempt ${attempt}` : (outcome ?? '');
}
function describe({ activity, container, entry, kind }) {
    if (container) {
        const note = [`made by ${container.owner}`, containerEnd(container)].filter(Boolean).join(', ');
        return { detail: container.image, place: container.location, note };
    }
    if (!activity)
        return entry && (kind === 'test' || entry.role !== 'test') ? { place: entry.location, note: entryNote(entry) } : {};
    const during = activity.phase === 'call' ? undefined : [activity.fixture, activity.phase].filter(Boolean).join(' ');
    return {
        detail: shortIds(kindOf(activity).detail?.(activity) ?? ''),
        place: activity.origin ?? activity.caller,
        note: [during, activity.stream ? 'in the background' : describeResult(activity)].filter(Boolean).join(', '),
    };
}
function packEntry(entry, strings) {
    const [elapsed, totals] = [elapsedSeconds(entry), computeTotals([entry])];
    const isKnown = (kind) => entry.measured[kind] === 'all' || totals[kind].count > 0;
    // The page's figures are plain numbers, so the note says where one is only a part.
    const gaps = KIND_NAMES.filter((kind) => (entry.measured[kind] ?? 'all') !== 'all' && isKnown(kind));
    const notes = [entryNote(entry), ...gaps.map((kind) => `some ${KINDS[kind].list} not measured`)];
    return [
        strings.indexOf(entry.name),
        strings.indexOf(notes.filter(Boolean).join(', ')),
        elapsed === undefined ? data_NONE : ticks(elapsed),
        isKnown('call') ? ticks(totals.call.total) : data_NONE,
        isKnown('sleep') ? ticks(totals.sleep.total) : data_NONE,
        isKnown('call') ? totals.call.count : data_NONE,
        entry.activities.length,
    ];
}
const LOOK_NAMES = Object.keys(LOOKS);
function packLooks() {
    const holds = { test: 'test', failed: 'test', fixture: 'fixture', container: 'container' };
    return Object.entries(LOOKS).map(([name, look]) => ({
        ...look,
        holds: name in holds ? holds[name] : 'activity',
    }));
}
/** With no timeline, calls are seen only under their tests. If not all fit, the longest few say as much. */
function roomFor({ lanes, totals }) {
    return lanes.length === 0 && totals.call.count > MOST.calls
        ? { calls: 10_000, otherItems: 3000, entries: 5000 }
        : MOST;
}
function packPage(analysis, textBytes) {
    const { entries, bars, leftOut } = selection_select(analysis, roomFor(analysis));
    // Short texts that many items share go in first, and all else leaves room for commands.
    const strings = new Strings(textBytes / 2);
    for (const keyword of KEYWORDS)
        strings.indexOf(keyword);
    for (const [operation] of analysis.totals.byOperation.slice(0, 200))
        strings.indexOf(operation);
    const packedEntries = entries.map((entry) => packEntry(entry, strings));
    const indexOfEntry = new Map(entries.map((entry, index) => [entry, index]));
    const { rowOf, lanes } = layOut(analysis, new Set(analysis.lanes.length > 0 ? bars : []));
    const items = bars.map((bar) => {
        if (bar.kind === 'call')
            strings.room = textBytes;
        const { detail, place, note } = describe(bar);
        const start = ticks(bar.start);
        const [look, isOwn] = [chooseLook(bar), bar.name === bar.entry?.name];
        const isUnfinished = bar.activity
            ? bar.activity.unfinished && !bar.activity.stream
            : isOwn && bar.entry?.outcome === 'unfinished';
        return [
            LOOK_NAMES.indexOf(look),
            rowOf.get(bar) ?? data_NONE,
            start,
            ticks(bar.end) - start,
            strings.indexOf(bar.name),
            strings.indexOf(detail),
            indexOfEntry.get(bar.entry) ?? data_NONE,
            strings.indexOf(formatLocation(place)),
            strings.indexOf(note),
            look === 'failed' || isUnfinished ? 1 : 0,
        ];
    });
    if (strings.refused.size > 0)
        leftOut.push(`${pluralize(strings.refused.size, 'name or command', 'names and commands')} of the shortest items`);
    if (analysis.findings.slice(0, FINDINGS_ON_PAGE).some(({ stretches }) => stretches.length > MOST.stretches))
        leftOut.push(`a finding's highlights past the first ${formatNumber(MOST.stretches)}`);
    const findings = analysis.findings
        .slice(0, FINDINGS_ON_PAGE)
        .map(({ stretches }) => stretches
        .slice(0, MOST.stretches)
        .map(({ entry, start, end }) => [indexOfEntry.get(entry) ?? data_NONE, ticks(start), ticks(end)]));
    const end = ticks(Math.max(analysis.breakdown?.elapsed ?? 0, maxBy(rowOf.keys(), (bar) => bar.end)));
    return {
        data: {
            end,
            strings: strings.all,
            looks: packLooks(),
            lanes,
            items: items.sort((a, b) => a[2] - b[2]),
            entries: packedEntries,
            findings,
        },
        leftOut,
    };
}

;// CONCATENATED MODULE: ./build/js/report/page/index.js

















const TESTS_WITHOUT_SCRIPT = 300;
const PAGE_BYTES = 10_000_000;
const NOTICE_BYTES = 2000;
/** Before compression. More would be slow to open. */
const MOST_TEXT_BYTES = 16_000_000;
const LEAST_TEXT_BYTES = 100_000;
// Not `<noscript>`, which stays hidden when the policy of the site that serves the page blocks the script.
const TIMELINE = `<p id="needs-script" class="muted">The timeline needs JavaScript. If scripts are blocked here, save this page and open the file.</p>
<div id="timeline" hidden>
<div class="toolbar">
<input id="search" type="search" placeholder="Search tests, commands and files" aria-label="Search the timeline">
<output id="matches" for="search"></output>
<span class="buttons"><button id="zoom-in" aria-label="Zoom in">+</button><button id="zoom-out" aria-label="Zoom out">−</button><button id="zoom-reset">Show all</button></span>
<output id="range" aria-label="Visible range"></output>
</div>
<div>
<div id="viewport"><div id="extent"><canvas id="canvas" tabindex="0" role="application" aria-label="Timeline" aria-describedby="keys"></canvas></div></div>
<div id="details" aria-live="polite"></div>
</div>
<ul id="legend"></ul>
<p id="keys" class="muted">Drag to pan, Ctrl and scroll to zoom, double-click a span to fill the view. Keys: arrows choose a span, Shift and arrows pan, + and − zoom, Enter zooms to the span, 0 shows all. In the search box, Enter goes to the next match.</p>
</div>`;
const NO_TIMELINE = '<p class="muted">There is no timeline: these files have durations but no start times. Let the action run the suite, with <code>run</code>, to get one.</p>';
function findingsSection(analysis, html) {
    const { findings } = analysis;
    if (findings.length === 0)
        return '';
    const items = findings
        .slice(0, FINDINGS_ON_PAGE)
        .map((finding) => `<li><div>${html.lines(findingLines(finding))}</div></li>`);
    const more = findings.length > FINDINGS_ON_PAGE
        ? `<p>The profile has ${pluralize(findings.length - FINDINGS_ON_PAGE, 'more finding')}.</p>`
        : '';
    return `<h2>What to change</h2><ol id="findings">${items.join('\n')}</ol>${more}<div class="muted">${html.blocks(findingsTotal(analysis))}</div>`;
}
function testsSection({ entries }, html) {
    if (entries.length === 0)
        return '';
    const rows = largest(entries, TESTS_WITHOUT_SCRIPT, costSeconds).map((entry) => ({
        entry,
        entries: [entry],
        totals: computeTotals([entry]),
    }));
    const plain = table(rows, [
        { title: 'Test', cell: ({ entry }) => code(entry.name) },
        { title: 'Result', cell: ({ entry }) => entryNote(entry) },
        { title: 'Elapsed', numeric: true, cell: ({ entry }) => (isTimed(entry) ? cells_seconds(elapsedSeconds(entry)) : '') },
        ...waitingColumns(),
    ]);
    const cut = entries.length > rows.length
        ? `<p class="muted">These are the slowest ${rows.length} of ${formatNumber(entries.length)}.</p>`
        : '';
    return `<h2>Tests</h2><div id="tests">${html.blocks(plain)}${cut}</div>`;
}
function timelineSection({ lanes, breakdown }) {
    if (lanes.length > 0)
        return TIMELINE;
    return breakdown ? '<p class="muted">There is no timeline: nothing with a start time was recorded.</p>' : NO_TIMELINE;
}
function notice(leftOut) {
    return leftOut.length > 0
        ? `<p id="left-out" class="warning">To stay small, this page left out ${safe(formatList(leftOut))}. The totals count them, and docker-test-profile.json has them.</p>`
        : '';
}
/** How well the text compresses is known only afterwards, so it gets less room until the data fits. */
function dataWithin(room, analysis) {
    const drawn = { ...analysis, lanes: keepWorthDrawing(analysis.lanes) };
    for (let textBytes = MOST_TEXT_BYTES;; textBytes /= 2) {
        const { data, leftOut } = packPage(drawn, textBytes);
        const element = dataElement(data, room);
        if (countBytes(element) <= room || textBytes < LEAST_TEXT_BYTES)
            return { element, leftOut };
    }
}
function renderPage(analysis, assets, link) {
    const html = new Html(link);
    const { problems } = analysis.profile;
    const policy = `default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'sha256-${assets.scriptHash}'`;
    const top = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<link rel="icon" href="data:,">
<title>${safe(summaryTitle(analysis))}</title>
<style>${assets.style}</style>
</head>
<body>
<main>
<header><h1>${safe(summaryTitle(analysis))}</h1><button id="theme" hidden></button></header>
<section id="headline">${html.blocks([...headline(analysis), ...warnings(problems)])}</section>
${findingsSection(analysis, html)}
<h2 id="timeline-heading">Timeline</h2>
${timelineSection(analysis)}
`;
    const tables = `
${html.blocks(againstBaseline(analysis.run?.baseline))}
${testsSection(analysis, html)}
${html.blocks([...operations_operations(analysis), ...slowestCalls(analysis), ...fixtures(analysis), ...files(analysis), ...containers(analysis), ...notes(problems)])}
</main>
`;
    const end = `\n<script>${assets.script}</script>\n</body>\n</html>\n`;
    const { element, leftOut } = dataWithin(PAGE_BYTES - NOTICE_BYTES - countBytes(top + tables + end), analysis);
    return [top, notice(leftOut), tables, element, end];
}

;// CONCATENATED MODULE: ./build/js/report/trace.js
// `docker-test-profile.trace.json`, in the Trace Event Format that Perfetto and speedscope read.



/** Looking through more for each bar would be quadratic where many containers live at once. */
const THREADS_REUSED = 100;
/** Spans on one thread must nest or be disjoint, or speedscope shows wrong durations. */
class Thread {
    open = [];
    justEnded = [];
    takes(placed) {
        while ((this.open.at(-1)?.end ?? Infinity) <= placed.start)
            this.justEnded.push(...this.open.splice(-1));
        this.justEnded = this.justEnded.filter(({ end }) => end === placed.start);
        // speedscope takes the end of one span and the start of its namesake, at one instant, for a span of no length.
        if (this.justEnded.some(({ title }) => title === placed.title))
            return false;
        const parent = this.open.at(-1);
        const isInside = parent && parent.bar.entry === placed.bar.entry && barDepth(parent.bar) < barDepth(placed.bar);
        if (parent && !(isInside && placed.end <= parent.end))
            return false;
        this.open.push(placed);
        return true;
    }
}
/** A span of no length would end, in speedscope, before a longer one with the same start let it begin. */
function place(bar) {
    const start = Math.round(bar.start * 1e6);
    const end = Math.max(start + 1, Math.round(bar.end * 1e6));
    return { bar, title: bar.kind === 'call' ? `docker ${bar.name}` : bar.name, start, end };
}
function describeArgs({ activity, container, entry, kind }) {
    if (container)
        return { image: container.image, owner: container.owner };
    if (activity) {
        const { caller, unfinished } = activity;
        return { command: kindOf(activity).detail?.(activity), caller: formatLocation(caller), unfinished };
    }
    return kind === 'test' && entry?.outcome ? { outcome: entry.outcome } : undefined;
}
function* listEvents({ name, bars }, pid, nextThread) {
    yield { ph: 'M', name: 'process_name', pid, tid: 0, args: { name } };
    const threads = [];
    for (const bar of bars) {
        const placed = place(bar);
        let tid = threads.slice(0, THREADS_REUSED).find(({ thread }) => thread.takes(placed))?.tid;
        if (tid === undefined) {
            const thread = new Thread();
            thread.takes(placed);
            threads.push({ tid: (tid = nextThread()), thread });
            yield {
                ph: 'M',
                name: 'thread_name',
                pid,
                tid,
                args: { name: threads.length > 1 ? `overlap ${threads.length - 1}` : 'main' },
            };
        }
        yield {
            ph: 'X',
            name: placed.title,
            cat: bar.kind,
            pid,
            tid,
            ts: placed.start,
            dur: placed.end - placed.start,
            args: describeArgs(bar),
        };
    }
}
function* renderTrace(lanes) {
    // Perfetto takes a thread whose id is a process's id for that process's main thread.
    let lastId = lanes.length;
    let separator = '\n';
    yield '{"displayTimeUnit":"ms","traceEvents":[';
    for (const [index, lane] of lanes.entries()) {
        for (const event of listEvents(lane, index + 1, () => ++lastId)) {
            yield separator + JSON.stringify(event);
            separator = ',\n';
        }
    }
    yield '\n]}\n';
}

;// CONCATENATED MODULE: ./build/js/app/write-files.js
// Writes each file whole or not at all.



const BUFFERED_CHARACTERS = 1 << 16;
function writeChunks(path, chunks) {
    const descriptor = (0,external_node_fs_namespaceObject.openSync)(path, 'wx');
    try {
        let buffered = '';
        for (const chunk of chunks) {
            buffered += chunk;
            if (buffered.length < BUFFERED_CHARACTERS)
                continue;
            (0,external_node_fs_namespaceObject.writeFileSync)(descriptor, buffered);
            buffered = '';
        }
        (0,external_node_fs_namespaceObject.writeFileSync)(descriptor, buffered);
    }
    finally {
        (0,external_node_fs_namespaceObject.closeSync)(descriptor);
    }
}
function writeAtomically(directory, name, chunks) {
    (0,external_node_fs_namespaceObject.mkdirSync)(directory, { recursive: true });
    const path = (0,external_node_path_namespaceObject.join)(directory, name);
    const draft = (0,external_node_path_namespaceObject.join)(directory, `.${name}.${(0,external_node_crypto_namespaceObject.randomBytes)(4).toString('hex')}.tmp`);
    try {
        writeChunks(draft, chunks);
        (0,external_node_fs_namespaceObject.renameSync)(draft, path);
    }
    finally {
        (0,external_node_fs_namespaceObject.rmSync)(draft, { force: true });
    }
    return path;
}

;// CONCATENATED MODULE: ./build/js/app/report.js
// From collected facts to the files of the report.

















/** How docker could have been used unseen. A setting is advised only if it is off, and turning it on could help. */
function blindSpots({ problems }, { record }) {
    const isOn = (recorder) => record === 'auto' || record.includes(recorder);
    const commands = isOn('cli')
        ? 'it runs docker through `sudo`, by an absolute path or with a PATH of its own'
        : 'it runs docker commands, and `record` leaves out `cli`';
    if (!isOn('api'))
        return [commands, 'it talks to the Engine API, and `record` leaves out `api`'];
    if (problems.some(({ code }) => code === 'api-off'))
        return [commands, 'it talks to the Engine API, which could not be recorded here'];
    return [
        commands,
        record === 'auto'
            ? 'it talks to the Engine API from a language other than Python or Node, which may need `record: all`'
            : 'it talks to the Engine API through a client that ignores `DOCKER_HOST`',
    ];
}
function likelyCauses({ profile, ran, files }, options, host) {
    const patterns = formatList(options.path.map((pattern) => quote(redactorFor(options, host).text(pattern))), 'or');
    const noFiles = files.found === 0 ? `No ${files.stale > 0 ? 'new ' : ''}file matches ${patterns}.` : 'No file held a test.';
    const causes = ran
        ? [
            'the suite stopped before its first test',
            ...blindSpots(profile, options),
            files.stale > 0 && `the ${pluralize(files.stale, 'matching file')} came from an earlier run`,
        ]
        : [
            'the suite ran without its profiling variable',
            '`working-directory` or `path` points elsewhere',
            '`run` was left out',
        ];
    const opening = ran ? 'No docker call or sleep was recorded.' : 'Nothing was merged.';
    return `${opening} ${noFiles} Likely causes: ${causes.filter(Boolean).join('; ')}.`;
}
function pageAssets() {
    const script = readBundled('page/script.js');
    return {
        script,
        scriptHash: (0,external_node_crypto_namespaceObject.createHash)('sha256').update(script).digest('base64'),
        style: readBundled('page/style.css'),
    };
}
function writeAll(directory, analysis, { link }) {
    return [
        writeAtomically(directory, PROFILE_FILE, renderJson(analysis)),
        writeAtomically(directory, 'docker-test-profile.md', [renderMarkdown(fullSummary(analysis), { link })]),
        writeAtomically(directory, 'docker-test-profile.html', renderPage(analysis, pageAssets(), link)),
        writeAtomically(directory, 'docker-test-profile.trace.json', renderTrace(analysis.lanes)),
    ];
}
function withProblem(analysis, problem) {
    const problems = [...analysis.facts.problems, problem];
    return { ...analysis, facts: { ...analysis.facts, problems }, profile: { ...analysis.profile, problems } };
}
/** A folder that cannot be written costs nothing while the temporary one can. */
function writeSomewhere(analysis, options, host) {
    const directory = options['output-directory'];
    try {
        return { analysis, files: writeAll(directory, analysis, host) };
    }
    catch (error) {
        const message = `Could not write the report to ${quote(directory)}: ${errorMessage(error).split(',')[0] ?? ''}.`;
        const warned = withProblem(analysis, warning('output-unwritable', message));
        try {
            return {
                analysis: warned,
                files: writeAll((0,external_node_fs_namespaceObject.mkdtempSync)((0,external_node_path_namespaceObject.join)(host.temporaryDirectory, 'docker-test-report-')), warned, host),
            };
        }
        catch {
            return { analysis: warned, files: [] };
        }
    }
}
function makeReport(collected, options, host, baselines) {
    const { profile } = collected;
    const isEmpty = !hasWork(profile);
    let analysis = analyse(isEmpty ? profile : withVerdict(profile, baselines));
    const nothingFound = isEmpty && options['if-no-files-found'] !== 'ignore' ? likelyCauses(collected, options, host) : undefined;
    if (nothingFound !== undefined)
        analysis = withProblem(analysis, warning(NOTHING_FOUND, nothingFound));
    // An empty merge must not replace the report of an earlier run.
    if (!collected.ran && collected.files.read === 0)
        return { analysis, files: [], nothingFound };
    return { ...writeSomewhere(analysis, options, host), nothingFound };
}
function regressionFailure(regressions, options) {
    if (regressions === 0 || !options['fail-on-regression'])
        return undefined;
    return `${pluralize(regressions, 'regression')} against the baseline (fail-on-regression).`;
}
/** Why a report fails its step or command, whatever the suite did. */
function listFailures({ nothingFound, analysis }, options) {
    return [
        options['if-no-files-found'] === 'error' ? nothingFound : undefined,
        regressionFailure(analysis.run?.baseline?.regressions ?? 0, options),
    ].filter((message) => message !== undefined);
}

;// CONCATENATED MODULE: external "node:events"
const external_node_events_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:events");
;// CONCATENATED MODULE: ./build/js/app/reporter-child.js
// The process that makes the report. It is the same program as its parent, started with one argument of its own.
// The parent sends a plan at once and a task when the suite has ended; the child answers with news as it goes.





/** Resolves once the parent can read it. With the parent gone, there is nobody left to report for. */
function tellParent(news) {
    return new Promise((resolve) => {
        process.send?.(news, (error) => (error ? process.exit() : resolve()));
    });
}
function startBaselines({ options, earlierTrouble }, { host, downloadBaselines }) {
    const isWanted = Array.isArray(options.baseline) || downloadBaselines !== undefined;
    if (isWanted && earlierTrouble !== undefined) {
        const cause = redactorFor(options, host).text(earlierTrouble);
        return () => Promise.resolve({ missing: `No baseline. The first try at this report failed, as ${cause}.` });
    }
    return downloadBaselines?.() ?? (() => baselinesAt(options, host));
}
async function serve(publisherFor) {
    const messages = (0,external_node_events_namespaceObject.on)(process, 'message');
    const receive = async () => (await messages.next()).value[0];
    const plan = await receive();
    const { options } = plan;
    const publisher = publisherFor(options);
    const before = plan.takesSnapshot ? await takeSnapshot(options, publisher.host).catch(() => undefined) : undefined;
    await tellParent({ isReady: true, before });
    const awaitBaselines = startBaselines(plan, publisher);
    publisher.warmUp?.();
    const task = await receive();
    // A second try at an upload could leave the artifact there twice.
    if (task.written)
        await tellParent({ hasBegun: true });
    await publisher.publish(task, async (host) => {
        const baselines = await awaitBaselines(task.isUrgent ?? false);
        await tellParent({ hasBegun: true });
        const collected = await (task.run ? collectRun(task.run, options, host) : collectFiles(options, host));
        return { collected, baselines };
    });
}
async function serveParent(publisherFor) {
    process.once('disconnect', () => process.exit());
    const news = await serve(publisherFor).then(() => ({ isDone: true }), (error) => ({ error: errorMessage(error) }));
    await tellParent(news);
    // A request that we gave up on would otherwise keep the process alive.
    process.stdout.write('', () => process.exit());
}

;// CONCATENATED MODULE: ./build/js/app/short-summary.js
// What can be said of a run whose report could not be made.





/** The sentence that says why there is no report, with secrets masked. */
function describeTrouble(trouble, options, host) {
    return `Could not finish the report: ${redactorFor(options, host).text(trouble).replace(/\.$/, '')}.`;
}
/** The title, and the suite's verdict and elapsed time where a suite was run. */
function shortSummary(suite, options, host) {
    const label = labelFor(options, host);
    const title = { kind: 'title', text: `Docker test profile: ${label.arch}` };
    if (!suite)
        return [title];
    const { exitCode, signal, interrupted } = suite.verdict;
    const verdict = describeVerdict({
        ...unrecordedRun(label),
        exit_code: exitCode,
        signal,
        interrupted: interrupted && { reason: interrupted, at_s: suite.elapsedSeconds },
    });
    const joiner = interrupted || signal ? 'after' : 'in';
    return [title, paragraph({ strong: `${verdict ?? 'Ran'} ${joiner} ${text_formatDuration(suite.elapsedSeconds)}.` })];
}

;// CONCATENATED MODULE: external "node:util"
const external_node_util_namespaceObject = __WEBPACK_EXTERNAL_createRequire(import.meta.url)("node:util");
;// CONCATENATED MODULE: ./build/js/cli/commands.js
// The commands and the flags that each takes. Flags are named as the action's inputs.



const REPORT_FLAGS = [
    'working-directory',
    'output-directory',
    'arch',
    'path',
    'if-no-files-found',
    'baseline',
    'fail-on-regression',
];
const COMMANDS = {
    run: {
        usage: '[flags] -- COMMAND [ARG...]',
        does: "Profile a command, write the report's files and print it. Exits as the command did, or with 124 on a timeout.",
        flags: ['record', 'timeout-minutes', 'profile-env', ...REPORT_FLAGS],
    },
    report: {
        usage: '[flags] [PATH...]',
        does: "Merge profile files or folders, write the report's files and print it.",
        flags: REPORT_FLAGS,
    },
    compare: {
        usage: '[flags] PROFILE...',
        does: 'Print profiles side by side, and each against its baselines. A profile is a file or a folder.',
        flags: ['baseline', 'fail-on-regression'],
    },
    harness: {
        usage: '',
        does: 'Print a pytest module with fixtures that share and clean up containers. It is yours to keep and edit.',
        flags: [],
    },
};
function isCommand(name) {
    return Object.hasOwn(COMMANDS, name);
}
function parseInvocation(name, args) {
    const { flags } = COMMANDS[name];
    const optionOf = (flag) => OPTIONS[flag];
    const options = Object.fromEntries(flags.map((flag) => [flag, { type: optionOf(flag).placeholder ? 'string' : 'boolean' }]));
    const { tokens } = (0,external_node_util_namespaceObject.parseArgs)({ args, options, strict: false, allowPositionals: true, tokens: true });
    const invocation = { flags: new Map(), operands: [], help: false, mistakes: [] };
    for (const token of tokens) {
        if (token.kind === 'option-terminator')
            continue;
        if (token.kind === 'positional') {
            // What follows the command's name is the command's, with or without `--`.
            if (name === 'run')
                return { ...invocation, operands: args.slice(token.index) };
            invocation.operands.push(token.value);
            continue;
        }
        const flag = flags.find((known) => known === token.name);
        if (token.name === 'help' || token.name === 'h')
            invocation.help = true;
        else if (flag === undefined) {
            const choices = formatList(flags.map((known) => `--${known}`)) || 'no flags';
            invocation.mistakes.push(`${token.rawName} is not a flag of ${name}, which takes ${choices}.`);
        }
        else if (optionOf(flag).placeholder &&
            (token.value === undefined || (!token.inlineValue && token.value.startsWith('--')))) {
            invocation.mistakes.push(`--${flag} needs a value.`);
        }
        else {
            const earlier = optionOf(flag).multiline ? invocation.flags.get(flag) : undefined;
            invocation.flags.set(flag, [earlier, token.value ?? 'true'].filter((part) => part !== undefined).join('\n'));
        }
    }
    return invocation;
}
/** Lists mistakes in the flags together with those in their values. */
function checked({ mistakes }, parse) {
    try {
        const parsed = parse();
        if (mistakes.length === 0)
            return parsed;
    }
    catch (error) {
        throw error instanceof UsageError ? new UsageError([...mistakes, ...error.mistakes]) : error;
    }
    throw new UsageError(mistakes);
}

;// CONCATENATED MODULE: ./node_modules/ansi-regex/index.js
// Valid string terminator sequences are ESC\ and 0x9c; OSC also accepts BEL.
const ST = String.raw`(?:\u001B\u005C|\u009C)`;

// OSC sequences only: ESC ] ... BEL/ST (or the C1 introducer 0x9d ... BEL/ST).
// Payloads stop at terminators, cancellations, and C1 controls. An unterminated string cannot swallow the next sequence or repeatedly scan its payload from later introducers. Terminals likewise abort a control string on an unexpected ESC.
const stringControls = String.raw`\u0018\u001A\u001B\u0080-\u009F`;
const osc = String.raw`(?:\u001B\]|\u009D)[^\u0007${stringControls}]*(?:\u0007|${ST})`;

// DCS, SOS, PM, APC, and screen window titles have opaque payloads terminated by ST. Nested ESC payloads, such as tmux passthrough, require a parser.
const controlString = String.raw`(?:\u001B[PX^_k]|[\u0090\u0098\u009E\u009F])[^${stringControls}]*${ST}`;

// Linux console palette controls have fixed lengths and no string terminator; iTerm2 terminates its palette assignments. Consume an immediately adjacent OSC terminator, but match these controls before OSC so a later BEL cannot consume visible text.
const linuxPalette = String.raw`\u001B\](?:P[\dA-Fa-f]{7}|R)(?:\u0007|${ST})?`;

// CSI: ESC [ or C1 CSI, parameter bytes (0x30–0x3f), intermediate bytes (0x20–0x2f), then a final byte (0x40–0x7e).
// `= < >` are final bytes in two-byte VT52 escapes (`ESC >`) but parameter bytes in a CSI (`ESC [ > 0 ; 276 ; 0 c`, the device attributes reply). Match CSI first to consume the whole sequence, where its introducer makes the two unambiguous.
const csi = String.raw`(?:\u001B\[|\u009B)[\u0030-\u003F]*[\u0020-\u002F]*[\u0040-\u007E]`;

// Related escapes: ESC, intermediate bytes (0x20–0x2f), then a final byte (0x30–0x7e), or a supported two-byte escape.
// The two-byte final class stays narrow so that ESC followed by an arbitrary character is not read as a sequence. CSI parameters belong only to the CSI form, preventing partial matches and avoiding a second scan with nested repetition.
// Escapes whose final byte is a digit include `ESC 7` and `ESC 8` (save and restore cursor), `ESC ( 0` (line drawing character set), and `ESC # 8` (screen alignment).
// A digit is never a CSI final byte. These escapes end immediately at their final byte, so `ESC 7 l` is read as the escape followed by text rather than a sequence with parameter 7 and final byte `l`.
const ansi_regex_escape = String.raw`\u001B(?:[\u0020-\u002F]+[\u0030-\u007E]|[\dA-PR-TZcf-oq-uy=><~|}])`;

const pattern = `${linuxPalette}|${osc}|${controlString}|${csi}|${ansi_regex_escape}`;

function ansiRegex({onlyFirst = false} = {}) {
	return new RegExp(pattern, onlyFirst ? undefined : 'g');
}

;// CONCATENATED MODULE: ./node_modules/strip-ansi/index.js


const strip_ansi_regex = ansiRegex();

function stripAnsi(string) {
	if (typeof string !== 'string') {
		throw new TypeError(`Expected a \`string\`, got \`${typeof string}\``);
	}

	// Fast path: ANSI codes require ESC (7-bit) or CSI (8-bit) introducer
	if (!string.includes('\u001B') && !string.includes('\u009B')) {
		return string;
	}

	// Even though the regex is global, we don't need to reset the `.lastIndex`
	// because unlike `.exec()` and `.test()`, `.replace()` does it automatically
	// and doing it manually has a performance penalty.
	return string.replace(strip_ansi_regex, '');
}

;// CONCATENATED MODULE: ./node_modules/get-east-asian-width/lookup-data.js
// Generated by scripts/build.js

const ambiguousMinimalCodePoint = 161;
const ambiguousMaximumCodePoint = 1114109;
const ambiguousRanges = [161, 161, 164, 164, 167, 168, 170, 170, 173, 174, 176, 180, 182, 186, 188, 191, 198, 198, 208, 208, 215, 216, 222, 225, 230, 230, 232, 234, 236, 237, 240, 240, 242, 243, 247, 250, 252, 252, 254, 254, 257, 257, 273, 273, 275, 275, 283, 283, 294, 295, 299, 299, 305, 307, 312, 312, 319, 322, 324, 324, 328, 331, 333, 333, 338, 339, 358, 359, 363, 363, 462, 462, 464, 464, 466, 466, 468, 468, 470, 470, 472, 472, 474, 474, 476, 476, 593, 593, 609, 609, 708, 708, 711, 711, 713, 715, 717, 717, 720, 720, 728, 731, 733, 733, 735, 735, 768, 879, 913, 929, 931, 937, 945, 961, 963, 969, 1025, 1025, 1040, 1103, 1105, 1105, 8208, 8208, 8211, 8214, 8216, 8217, 8220, 8221, 8224, 8226, 8228, 8231, 8240, 8240, 8242, 8243, 8245, 8245, 8251, 8251, 8254, 8254, 8308, 8308, 8319, 8319, 8321, 8324, 8364, 8364, 8451, 8451, 8453, 8453, 8457, 8457, 8467, 8467, 8470, 8470, 8481, 8482, 8486, 8486, 8491, 8491, 8531, 8532, 8539, 8542, 8544, 8555, 8560, 8569, 8585, 8585, 8592, 8601, 8632, 8633, 8658, 8658, 8660, 8660, 8679, 8679, 8704, 8704, 8706, 8707, 8711, 8712, 8715, 8715, 8719, 8719, 8721, 8721, 8725, 8725, 8730, 8730, 8733, 8736, 8739, 8739, 8741, 8741, 8743, 8748, 8750, 8750, 8756, 8759, 8764, 8765, 8776, 8776, 8780, 8780, 8786, 8786, 8800, 8801, 8804, 8807, 8810, 8811, 8814, 8815, 8834, 8835, 8838, 8839, 8853, 8853, 8857, 8857, 8869, 8869, 8895, 8895, 8978, 8978, 9312, 9449, 9451, 9547, 9552, 9587, 9600, 9615, 9618, 9621, 9632, 9633, 9635, 9641, 9650, 9651, 9654, 9655, 9660, 9661, 9664, 9665, 9670, 9672, 9675, 9675, 9678, 9681, 9698, 9701, 9711, 9711, 9733, 9734, 9737, 9737, 9742, 9743, 9756, 9756, 9758, 9758, 9792, 9792, 9794, 9794, 9824, 9825, 9827, 9829, 9831, 9834, 9836, 9837, 9839, 9839, 9886, 9887, 9919, 9919, 9926, 9933, 9935, 9939, 9941, 9953, 9955, 9955, 9960, 9961, 9963, 9969, 9972, 9972, 9974, 9977, 9979, 9980, 9982, 9983, 10045, 10045, 10102, 10111, 11094, 11097, 12872, 12879, 57344, 63743, 65024, 65039, 65533, 65533, 127232, 127242, 127248, 127277, 127280, 127337, 127344, 127373, 127375, 127376, 127387, 127404, 917760, 917999, 983040, 1048573, 1048576, 1114109];

const fullwidthMinimalCodePoint = 12288;
const fullwidthMaximumCodePoint = 65510;
const fullwidthRanges = [12288, 12288, 65281, 65376, 65504, 65510];

const lookup_data_halfwidthMinimalCodePoint = 8361;
const lookup_data_halfwidthMaximumCodePoint = 65518;
const lookup_data_halfwidthRanges = (/* unused pure expression or super */ null && ([8361, 8361, 65377, 65470, 65474, 65479, 65482, 65487, 65490, 65495, 65498, 65500, 65512, 65518]));

const lookup_data_narrowMinimalCodePoint = 32;
const lookup_data_narrowMaximumCodePoint = 10630;
const lookup_data_narrowRanges = (/* unused pure expression or super */ null && ([32, 126, 162, 163, 165, 166, 172, 172, 175, 175, 10214, 10221, 10629, 10630]));

const wideMinimalCodePoint = 4352;
const wideMaximumCodePoint = 262141;
const wideRanges = [4352, 4447, 8986, 8987, 9001, 9002, 9193, 9196, 9200, 9200, 9203, 9203, 9725, 9726, 9748, 9749, 9776, 9783, 9800, 9811, 9855, 9855, 9866, 9871, 9875, 9875, 9889, 9889, 9898, 9899, 9917, 9918, 9924, 9925, 9934, 9934, 9940, 9940, 9962, 9962, 9970, 9971, 9973, 9973, 9978, 9978, 9981, 9981, 9989, 9989, 9994, 9995, 10024, 10024, 10060, 10060, 10062, 10062, 10067, 10069, 10071, 10071, 10133, 10135, 10160, 10160, 10175, 10175, 11035, 11036, 11088, 11088, 11093, 11093, 11904, 11929, 11931, 12019, 12032, 12245, 12272, 12287, 12289, 12350, 12353, 12438, 12441, 12543, 12549, 12591, 12593, 12686, 12688, 12773, 12783, 12830, 12832, 12871, 12880, 42124, 42128, 42182, 43360, 43388, 44032, 55203, 63744, 64255, 65040, 65049, 65072, 65106, 65108, 65126, 65128, 65131, 94176, 94180, 94192, 94198, 94208, 101594, 101631, 101664, 101760, 101874, 101888, 102801, 102816, 102866, 110576, 110579, 110581, 110587, 110589, 110590, 110592, 110888, 110898, 110898, 110928, 110930, 110933, 110933, 110948, 110952, 110960, 111355, 119552, 119638, 119648, 119670, 126980, 126980, 127183, 127183, 127374, 127374, 127377, 127386, 127406, 127406, 127488, 127490, 127504, 127547, 127552, 127560, 127568, 127569, 127584, 127589, 127744, 127776, 127789, 127797, 127799, 127868, 127870, 127891, 127904, 127946, 127951, 127955, 127968, 127984, 127988, 127988, 127992, 128062, 128064, 128064, 128066, 128252, 128255, 128317, 128331, 128334, 128336, 128359, 128378, 128378, 128405, 128406, 128420, 128420, 128507, 128591, 128640, 128709, 128716, 128716, 128720, 128722, 128725, 128729, 128732, 128735, 128747, 128748, 128756, 128764, 128986, 128986, 128992, 129003, 129008, 129008, 129292, 129338, 129340, 129349, 129351, 129535, 129648, 129660, 129664, 129734, 129736, 129736, 129740, 129757, 129759, 129771, 129775, 129786, 131072, 196605, 196608, 262141];

;// CONCATENATED MODULE: ./node_modules/get-east-asian-width/utilities.js
/**
Binary search on a sorted flat array of [start, end] pairs.

@param {number[]} ranges - Flat array of inclusive [start, end] range pairs, e.g. [0, 5, 10, 20].
@param {number} codePoint - The value to search for.
@returns {boolean} Whether the value falls within any of the ranges.
*/
const utilities_isInRange = (ranges, codePoint) => {
	let low = 0;
	let high = Math.floor(ranges.length / 2) - 1;
	while (low <= high) {
		const mid = Math.floor((low + high) / 2);
		const i = mid * 2;
		if (codePoint < ranges[i]) {
			high = mid - 1;
		} else if (codePoint > ranges[i + 1]) {
			low = mid + 1;
		} else {
			return true;
		}
	}

	return false;
};

;// CONCATENATED MODULE: ./node_modules/get-east-asian-width/lookup.js



const commonCjkCodePoint = 0x4E_00;
const [wideFastPathStart, wideFastPathEnd] = /* #__PURE__ */ findWideFastPathRange(wideRanges);

// Use a hot-path range so common `isWide` calls can skip binary search.
// The range containing U+4E00 covers common CJK ideographs;
// fallback to the largest range for resilience to Unicode table changes.
function findWideFastPathRange(ranges) {
	let fastPathStart = ranges[0];
	let fastPathEnd = ranges[1];

	for (let index = 0; index < ranges.length; index += 2) {
		const start = ranges[index];
		const end = ranges[index + 1];

		if (
			commonCjkCodePoint >= start
			&& commonCjkCodePoint <= end
		) {
			return [start, end];
		}

		if ((end - start) > (fastPathEnd - fastPathStart)) {
			fastPathStart = start;
			fastPathEnd = end;
		}
	}

	return [fastPathStart, fastPathEnd];
}

const isAmbiguous = codePoint => {
	if (
		codePoint < ambiguousMinimalCodePoint
		|| codePoint > ambiguousMaximumCodePoint
	) {
		return false;
	}

	return utilities_isInRange(ambiguousRanges, codePoint);
};

const isFullwidth = codePoint => {
	if (
		codePoint < fullwidthMinimalCodePoint
		|| codePoint > fullwidthMaximumCodePoint
	) {
		return false;
	}

	return utilities_isInRange(fullwidthRanges, codePoint);
};

const isHalfwidth = codePoint => {
	if (
		codePoint < halfwidthMinimalCodePoint
		|| codePoint > halfwidthMaximumCodePoint
	) {
		return false;
	}

	return isInRange(halfwidthRanges, codePoint);
};

const isNarrow = codePoint => {
	if (
		codePoint < narrowMinimalCodePoint
		|| codePoint > narrowMaximumCodePoint
	) {
		return false;
	}

	return isInRange(narrowRanges, codePoint);
};

const isWide = codePoint => {
	if (
		codePoint >= wideFastPathStart
		&& codePoint <= wideFastPathEnd
	) {
		return true;
	}

	if (
		codePoint < wideMinimalCodePoint
		|| codePoint > wideMaximumCodePoint
	) {
		return false;
	}

	return utilities_isInRange(wideRanges, codePoint);
};

function lookup_getCategory(codePoint) {
	if (isAmbiguous(codePoint)) {
		return 'ambiguous';
	}

	if (isFullwidth(codePoint)) {
		return 'fullwidth';
	}

	if (isHalfwidth(codePoint)) {
		return 'halfwidth';
	}

	if (isNarrow(codePoint)) {
		return 'narrow';
	}

	if (isWide(codePoint)) {
		return 'wide';
	}

	return 'neutral';
}

;// CONCATENATED MODULE: ./node_modules/get-east-asian-width/index.js


function validate(codePoint) {
	if (!Number.isSafeInteger(codePoint)) {
		throw new TypeError(`Expected a code point, got \`${typeof codePoint}\`.`);
	}
}

function eastAsianWidthType(codePoint) {
	validate(codePoint);

	return getCategory(codePoint);
}

function eastAsianWidth(codePoint, {ambiguousAsWide = false} = {}) {
	validate(codePoint);

	if (
		isFullwidth(codePoint)
		|| isWide(codePoint)
		|| (ambiguousAsWide && isAmbiguous(codePoint))
	) {
		return 2;
	}

	return 1;
}

// Private exports for https://github.com/sindresorhus/is-fullwidth-code-point


// EXTERNAL MODULE: ./node_modules/emoji-regex/index.js
var emoji_regex = __nccwpck_require__(872);
;// CONCATENATED MODULE: ./node_modules/string-width/index.js




const string_width_segmenter = new Intl.Segmenter();

const defaultIgnorableCodePointRegex = /^\p{Default_Ignorable_Code_Point}$/u;

function stringWidth(string, options = {}) {
	if (typeof string !== 'string' || string.length === 0) {
		return 0;
	}

	const {
		ambiguousIsNarrow = true,
		countAnsiEscapeCodes = false,
	} = options;

	if (!countAnsiEscapeCodes) {
		string = stripAnsi(string);
	}

	if (string.length === 0) {
		return 0;
	}

	let width = 0;
	const eastAsianWidthOptions = {ambiguousAsWide: !ambiguousIsNarrow};

	for (const {segment: character} of string_width_segmenter.segment(string)) {
		const codePoint = character.codePointAt(0);

		// Ignore control characters
		if (codePoint <= 0x1F || (codePoint >= 0x7F && codePoint <= 0x9F)) {
			continue;
		}

		// Ignore zero-width characters
		if (
			(codePoint >= 0x20_0B && codePoint <= 0x20_0F) // Zero-width space, non-joiner, joiner, left-to-right mark, right-to-left mark
			|| codePoint === 0xFE_FF // Zero-width no-break space
		) {
			continue;
		}

		// Ignore combining characters
		if (
			(codePoint >= 0x3_00 && codePoint <= 0x3_6F) // Combining diacritical marks
			|| (codePoint >= 0x1A_B0 && codePoint <= 0x1A_FF) // Combining diacritical marks extended
			|| (codePoint >= 0x1D_C0 && codePoint <= 0x1D_FF) // Combining diacritical marks supplement
			|| (codePoint >= 0x20_D0 && codePoint <= 0x20_FF) // Combining diacritical marks for symbols
			|| (codePoint >= 0xFE_20 && codePoint <= 0xFE_2F) // Combining half marks
		) {
			continue;
		}

		// Ignore surrogate pairs
		if (codePoint >= 0xD8_00 && codePoint <= 0xDF_FF) {
			continue;
		}

		// Ignore variation selectors
		if (codePoint >= 0xFE_00 && codePoint <= 0xFE_0F) {
			continue;
		}

		// This covers some of the above cases, but we still keep them for performance reasons.
		if (defaultIgnorableCodePointRegex.test(character)) {
			continue;
		}

		// TODO: Use `/\p{RGI_Emoji}/v` when targeting Node.js 20.
		if (emoji_regex().test(character)) {
			width += 2;
			continue;
		}

		width += eastAsianWidth(codePoint, eastAsianWidthOptions);
	}

	return width;
}

;// CONCATENATED MODULE: ./build/js/report/terminal.js
// Blocks to lines of plain text that fit a width.



const GAP = '  ';
/** Optional columns go before a name gets narrower than this. */
const ROOM_FOR_A_NAME = 32;
/** It would join the padding before it, and change that padding's width. */
const MARK_WITHOUT_BASE = /(?<=^|[ \p{Cf}])[\p{M}\p{Emoji_Modifier}]/gu;
/** In a workflow's log, `##[` anywhere and `::` at the start of a line are commands. */
function escapeWorkflowCommands(text) {
    return escapeControls(text).replaceAll('##[', '##\\[');
}
function guardStart(line) {
    return line.replace(/^(\s*):(?=:)/, '$1\u2236');
}
function terminal_flatten(text) {
    return escapeWorkflowCommands(inlines(text).map(plainText).join('')).replace(MARK_WITHOUT_BASE, '◌$&');
}
const terminal_segmenter = new Intl.Segmenter('en');
/** As a reader sees them: an emoji of several code points is wider than its parts, and must not be split. */
function splitCharacters(text) {
    return /^[ -~]*$/.test(text) ? text.split('') : Array.from(terminal_segmenter.segment(text), ({ segment }) => segment);
}
/** The longest run of characters from the front that fits. */
function fitting(characters, width) {
    let used = 0;
    const tooWide = characters.findIndex((character) => (used += stringWidth(character)) > width);
    return tooWide < 0 ? [...characters] : characters.slice(0, tooWide);
}
/** Keeps both ends: a test's name differs at its end, and a command at its start. */
function terminal_shorten(text, width) {
    if (stringWidth(text) <= width)
        return text;
    const characters = splitCharacters(text);
    const head = fitting(characters, Math.floor((width - 1) * 0.4)).join('');
    const tail = fitting(characters.reverse(), width - 1 - stringWidth(head));
    return `${head}…${tail.reverse().join('')}`;
}
function wrap(text, width) {
    const lines = [];
    for (const word of text.split(' ')) {
        const last = lines.at(-1);
        if (last !== undefined && stringWidth(`${last} ${word}`) <= width) {
            lines[lines.length - 1] = `${last} ${word}`;
            continue;
        }
        for (const rest = splitCharacters(word); rest.length > 0;) {
            lines.push(rest.splice(0, Math.max(1, fitting(rest, width).length)).join(''));
        }
    }
    return lines;
}
function tableLines({ columns, rows }, width) {
    const shown = columns.map((column, index) => {
        const cells = [escapeWorkflowCommands(column.title), ...rows.map((row) => terminal_flatten(row[index] ?? ''))];
        return { ...column, cells, width: maxBy(cells, (cell) => stringWidth(cell)) };
    });
    const excess = (cap = Infinity) => sumBy(shown, (column) => GAP.length + (column.numeric ? column.width : Math.min(column.width, cap))) -
        GAP.length -
        width;
    while (excess(ROOM_FOR_A_NAME) > 0 && shown.some(({ optional }) => optional)) {
        shown.splice(shown.findLastIndex(({ optional }) => optional), 1);
    }
    while (excess(8) > 0 && shown.length > 2)
        shown.pop();
    let cap = width;
    while (excess(cap) > 0 && cap > 1)
        cap--;
    return Array.from({ length: rows.length + 1 }, (_, row) => {
        const cells = shown.map((column) => {
            const room = column.numeric ? column.width : Math.min(column.width, cap);
            const cell = terminal_shorten(column.cells[row] ?? '', room);
            const padding = ' '.repeat(Math.max(0, room - stringWidth(cell)));
            return column.numeric ? padding + cell : cell + padding;
        });
        return terminal_shorten(cells.join(GAP).trimEnd(), width);
    });
}
function listLines(items, ordered, width) {
    return items.flatMap((lines, index) => {
        const bullet = ordered ? `${index + 1}. ` : '- ';
        return lines
            .flatMap((line) => wrap(terminal_flatten(line), width - bullet.length))
            .map((line, row) => (row === 0 ? bullet : ' '.repeat(bullet.length)) + line);
    });
}
function blockLines(block, { width, style = (_, text) => text }) {
    const wrapped = (text) => wrap(terminal_flatten(text), width).map(guardStart);
    switch (block.kind) {
        case 'title':
        case 'heading':
            return wrapped(block.text).map((line) => style('bold', line));
        case 'paragraph':
            return wrapped(block.text);
        case 'warning':
            return wrapped(['Warning: ', ...inlines(block.text)]).map((line) => style('yellow', line));
        case 'list':
            return listLines(block.items, block.ordered ?? false, width).map(guardStart);
        case 'table':
            return tableLines(block, width).map((line, row) => row === 0 ? style('dim', guardStart(line)) : guardStart(line));
        case 'details':
            return block.brief ? block.blocks.flatMap((inner) => blockLines(inner, { width, style })) : [];
        case 'mermaid':
            return [];
    }
}
function renderTerminal(blocks, terminal) {
    return blocks
        .flatMap((block) => {
        const lines = blockLines(block, terminal);
        return lines.length === 0 || block.kind === 'heading' ? lines : [...lines, ''];
    })
        .join('\n');
}

;// CONCATENATED MODULE: ./build/js/cli/terminal.js
// What this terminal can show.


const WIDTH_OF_A_PIPE = 120;
const NARROWEST = 20;
const PROGRESS_AFTER_MS = 500;
const PROGRESS_EVERY_MS = 100;
const STYLES = { bold: 1, dim: 2, yellow: 33 };
function width() {
    const columns = Number(process.env.COLUMNS) || (process.stdout.isTTY && process.stdout.columns) || WIDTH_OF_A_PIPE;
    return Math.max(NARROWEST, Math.floor(columns));
}
function hasColour() {
    const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
    if (NO_COLOR)
        return false;
    return FORCE_COLOR ? FORCE_COLOR !== '0' : process.stdout.isTTY && TERM !== 'dumb';
}
function print(blocks) {
    const style = (format, text) => `\x1b[${STYLES[format]}m${text}\x1b[0m`;
    process.stdout.write(renderTerminal(blocks, { width: width(), style: hasColour() ? style : undefined }));
}
function complain(message) {
    process.stderr.write(`docker-test-profile: ${escapeWorkflowCommands(message)}\n`);
}
function indented(text, indent) {
    return wrap(text, Math.min(width(), 100) - indent)
        .map((line) => ' '.repeat(indent) + line)
        .join('\n');
}
/** One line on a terminal, rewritten in place, once a merge turns out to be long. */
class Progress {
    nextAt;
    shown = '';
    update = (done, total) => {
        const now = performance.now();
        this.nextAt ??= now + PROGRESS_AFTER_MS;
        const isDue = now >= this.nextAt || (done === total && this.shown !== '');
        if (!process.stderr.isTTY || !isDue)
            return;
        this.nextAt = now + PROGRESS_EVERY_MS;
        this.show(done < total ? `Reading file ${formatNumber(done + 1)} of ${formatNumber(total)}…` : 'Writing the report…');
    };
    clear() {
        if (this.shown)
            this.show('');
    }
    /** With no escape sequence, so that it works on a dumb terminal too. */
    show(text) {
        process.stderr.write(`\r${text.padEnd(this.shown.length)}\r`);
        this.shown = text;
    }
}

;// CONCATENATED MODULE: ./build/js/cli/help.js



function formatUsage(name, { usage, does }) {
    return [`  docker-test-profile ${name} ${usage}`.trimEnd(), indented(does, 6)];
}
function overview() {
    return [
        'Tells you why a docker test suite is slow, and what to change first.',
        '',
        'Usage:',
        ...Object.entries(COMMANDS).flatMap(([name, command]) => formatUsage(name, command)),
        '  docker-test-profile --help | --version',
        '',
        'Add --help to a command for its flags. Wrong usage exits with 2.',
        '',
    ].join('\n');
}
function helpFor(name) {
    const command = COMMANDS[name];
    const flags = command.flags.flatMap((flag) => {
        const option = OPTIONS[flag];
        const fallback = option.default === undefined ? '' : ` Default: ${option.default.replaceAll('\n', ', ')}`;
        const repeat = option.multiline ? ' May be repeated.' : '';
        return [`  --${flag} ${option.placeholder ?? ''}`.trimEnd(), indented(option.description + repeat + fallback, 6)];
    });
    return ['Usage:', ...formatUsage(name, command), ...(flags.length > 0 ? ['', 'Flags:', ...flags] : []), ''].join('\n');
}

;// CONCATENATED MODULE: ./build/js/cli/main.js





















const WRONG_USAGE = 2;
const progress = new Progress();
function cliHost() {
    return {
        env: process.env,
        secrets: [],
        bundleDirectory: bundleDirectory(),
        temporaryDirectory: (0,external_node_os_namespaceObject.tmpdir)(),
        label: { arch: dockerArch(process.arch) },
        findFiles: (search) => Promise.resolve(findFiles(search)),
        progress: progress.update,
    };
}
function readOptions(invocation) {
    const source = {
        raw: (name) => invocation.flags.get(name),
        spell: (name) => `--${name}`,
        env: process.env,
    };
    return checked(invocation, () => parseOptions(source, process.cwd()));
}
function shortPath(path) {
    const nearby = (0,external_node_path_namespaceObject.relative)('.', path);
    return nearby.startsWith('..') ? path : nearby;
}
/** Writes the report's files, and returns what to print and why the report itself is a failure. */
function writeReport({ collected, baselines }, options) {
    const report = makeReport(collected, options, cliHost(), baselines);
    const wrote = report.files.length > 0 ? [paragraph(`Wrote ${formatList(report.files.map(shortPath))}`)] : [];
    return { summary: [...fullSummary(report.analysis), ...wrote], failures: listFailures(report, options) };
}
/** The reporter's process has no terminal, so its parent shows the progress and prints the summary. */
function publisherFor(options) {
    const host = { ...cliHost(), progress: (done, total) => void tellParent({ progress: [done, total] }) };
    return { host, publish: async (_task, gather) => tellParent(writeReport(await gather(host), options)) };
}
async function run(invocation) {
    if (invocation.operands.length === 0)
        invocation.mistakes.push('run needs a command, as in: run -- pytest tests/');
    const options = readOptions(invocation);
    const suite = await profileSuite(invocation.operands, options, cliHost());
    process.stdout.write('\n');
    const { summary, failures, trouble } = await suite.report();
    progress.clear();
    print(summary ?? shortSummary(suite, options, cliHost()));
    if (trouble !== undefined)
        complain(describeTrouble(trouble, options, cliHost()));
    return suite.verdict.exitCode || Number(failures.length > 0);
}
async function main_report(invocation) {
    const given = readOptions(invocation);
    const { operands, flags } = invocation;
    const path = operands.length > 0 && !flags.has('path') ? operands : [...given.path, ...operands];
    const options = { ...given, path };
    const collected = await collectFiles(options, cliHost());
    const { summary, failures } = writeReport({ collected, baselines: await baselinesAt(options, cliHost()) }, options);
    progress.clear();
    print(summary);
    return Number(failures.length > 0);
}
async function compare(invocation) {
    if (invocation.operands.length === 0)
        invocation.mistakes.push('compare needs a profile, as in: compare amd64/ arm64/');
    const options = readOptions(invocation);
    const redactor = redactorFor(options, cliHost());
    const { sources, problems } = localSources(invocation.operands, process.cwd(), redactor);
    if (sources.length === 0)
        throw new UsageError(problems.map(({ message }) => message));
    const baselines = Array.isArray(options.baseline)
        ? await localBaselines(options.baseline, options, cliHost())
        : undefined;
    const { blocks, regressions } = compareSources(sources, problems, baselines);
    print(blocks);
    return Number(regressionFailure(regressions, options) !== undefined);
}
function harness(invocation) {
    if (invocation.operands.length > 0)
        invocation.mistakes.push('harness takes no arguments; send its output to a file with >.');
    return answer(checked(invocation, () => readBundled('cli/harness.py')));
}
const HANDLERS = {
    run,
    report: main_report,
    compare,
    harness,
};
function answer(text) {
    process.stdout.write(text);
    return 0;
}
async function dispatch([name, ...args]) {
    if (name === '--help' || name === '-h' || name === 'help')
        return answer(overview());
    if (name === '--version' || name === '-V')
        return answer(`${version()}\n`);
    if (name === undefined || !isCommand(name)) {
        const choices = `choose ${formatList(Object.keys(COMMANDS), 'or')}`;
        throw new UsageError([name === undefined ? `no command: ${choices}.` : `${name} is not a command: ${choices}.`]);
    }
    const invocation = parseInvocation(name, args);
    return invocation.help ? answer(helpFor(name)) : HANDLERS[name](invocation);
}
async function main(args) {
    if (isReporter())
        return serveParent(publisherFor).then(() => 0);
    // A reader that has had enough, such as `head`, must not change the exit code.
    for (const stream of [process.stdout, process.stderr])
        stream.on('error', () => undefined);
    try {
        return await dispatch(args);
    }
    catch (error) {
        if (!(error instanceof UsageError))
            throw error;
        for (const mistake of error.mistakes)
            complain(mistake);
        process.stderr.write('See docker-test-profile --help.\n');
        return WRONG_USAGE;
    }
}


/***/ })

/******/ });
/************************************************************************/
/******/ // The module cache
/******/ var __webpack_module_cache__ = {};
/******/ 
/******/ // The require function
/******/ function __nccwpck_require__(moduleId) {
/******/ 	// Check if module is in cache
/******/ 	var cachedModule = __webpack_module_cache__[moduleId];
/******/ 	if (cachedModule !== undefined) {
/******/ 		return cachedModule.exports;
/******/ 	}
/******/ 	// Create a new module (and put it into the cache)
/******/ 	var module = __webpack_module_cache__[moduleId] = {
/******/ 		// no module.id needed
/******/ 		// no module.loaded needed
/******/ 		exports: {}
/******/ 	};
/******/ 
/******/ 	// Execute the module function
/******/ 	var threw = true;
/******/ 	try {
/******/ 		__webpack_modules__[moduleId](module, module.exports, __nccwpck_require__);
/******/ 		threw = false;
/******/ 	} finally {
/******/ 		if(threw) delete __webpack_module_cache__[moduleId];
/******/ 	}
/******/ 
/******/ 	// Return the exports of the module
/******/ 	return module.exports;
/******/ }
/******/ 
/************************************************************************/
/******/ /* webpack/runtime/asset-relocator-loader */
/******/ if (typeof __nccwpck_require__ !== 'undefined') __nccwpck_require__.ab = decodeURIComponent(new URL('.', import.meta.url).pathname).slice(import.meta.url.match(/^file:\/\/\/\w:/) ? 1 : 0, -1) + "/";
/******/ 
/******/ /* webpack/runtime/async module */
/******/ (() => {
/******/ 	var webpackQueues = typeof Symbol === "function" ? Symbol("webpack queues") : "__webpack_queues__";
/******/ 	var webpackExports = typeof Symbol === "function" ? Symbol("webpack exports") : "__webpack_exports__";
/******/ 	var webpackError = typeof Symbol === "function" ? Symbol("webpack error") : "__webpack_error__";
/******/ 	var resolveQueue = (queue) => {
/******/ 		if(queue && queue.d < 1) {
/******/ 			queue.d = 1;
/******/ 			queue.forEach((fn) => (fn.r--));
/******/ 			queue.forEach((fn) => (fn.r-- ? fn.r++ : fn()));
/******/ 		}
/******/ 	}
/******/ 	var wrapDeps = (deps) => (deps.map((dep) => {
/******/ 		if(dep !== null && typeof dep === "object") {
/******/ 			if(dep[webpackQueues]) return dep;
/******/ 			if(dep.then) {
/******/ 				var queue = [];
/******/ 				queue.d = 0;
/******/ 				dep.then((r) => {
/******/ 					obj[webpackExports] = r;
/******/ 					resolveQueue(queue);
/******/ 				}, (e) => {
/******/ 					obj[webpackError] = e;
/******/ 					resolveQueue(queue);
/******/ 				});
/******/ 				var obj = {};
/******/ 				obj[webpackQueues] = (fn) => (fn(queue));
/******/ 				return obj;
/******/ 			}
/******/ 		}
/******/ 		var ret = {};
/******/ 		ret[webpackQueues] = x => {};
/******/ 		ret[webpackExports] = dep;
/******/ 		return ret;
/******/ 	}));
/******/ 	__nccwpck_require__.a = (module, body, hasAwait) => {
/******/ 		var queue;
/******/ 		hasAwait && ((queue = []).d = -1);
/******/ 		var depQueues = new Set();
/******/ 		var exports = module.exports;
/******/ 		var currentDeps;
/******/ 		var outerResolve;
/******/ 		var reject;
/******/ 		var promise = new Promise((resolve, rej) => {
/******/ 			reject = rej;
/******/ 			outerResolve = resolve;
/******/ 		});
/******/ 		promise[webpackExports] = exports;
/******/ 		promise[webpackQueues] = (fn) => (queue && fn(queue), depQueues.forEach(fn), promise["catch"](x => {}));
/******/ 		module.exports = promise;
/******/ 		body((deps) => {
/******/ 			currentDeps = wrapDeps(deps);
/******/ 			var fn;
/******/ 			var getResult = () => (currentDeps.map((d) => {
/******/ 				if(d[webpackError]) throw d[webpackError];
/******/ 				return d[webpackExports];
/******/ 			}))
/******/ 			var promise = new Promise((resolve) => {
/******/ 				fn = () => (resolve(getResult));
/******/ 				fn.r = 0;
/******/ 				var fnQueue = (q) => (q !== queue && !depQueues.has(q) && (depQueues.add(q), q && !q.d && (fn.r++, q.push(fn))));
/******/ 				currentDeps.map((dep) => (dep[webpackQueues](fnQueue)));
/******/ 			});
/******/ 			return fn.r ? promise : getResult();
/******/ 		}, (err) => ((err ? reject(promise[webpackError] = err) : outerResolve(exports)), resolveQueue(queue)));
/******/ 		queue && queue.d < 0 && (queue.d = 0);
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/create fake namespace object */
/******/ (() => {
/******/ 	var getProto = Object.getPrototypeOf ? (obj) => (Object.getPrototypeOf(obj)) : (obj) => (obj.__proto__);
/******/ 	var leafPrototypes;
/******/ 	// create a fake namespace object
/******/ 	// mode & 1: value is a module id, require it
/******/ 	// mode & 2: merge all properties of value into the ns
/******/ 	// mode & 4: return value when already ns object
/******/ 	// mode & 16: return value when it's Promise-like
/******/ 	// mode & 8|1: behave like require
/******/ 	__nccwpck_require__.t = function(value, mode) {
/******/ 		if(mode & 1) value = this(value);
/******/ 		if(mode & 8) return value;
/******/ 		if(typeof value === 'object' && value) {
/******/ 			if((mode & 4) && value.__esModule) return value;
/******/ 			if((mode & 16) && typeof value.then === 'function') return value;
/******/ 		}
/******/ 		var ns = Object.create(null);
/******/ 		__nccwpck_require__.r(ns);
/******/ 		var def = {};
/******/ 		leafPrototypes = leafPrototypes || [null, getProto({}), getProto([]), getProto(getProto)];
/******/ 		for(var current = mode & 2 && value; typeof current == 'object' && !~leafPrototypes.indexOf(current); current = getProto(current)) {
/******/ 			Object.getOwnPropertyNames(current).forEach((key) => (def[key] = () => (value[key])));
/******/ 		}
/******/ 		def['default'] = () => (value);
/******/ 		__nccwpck_require__.d(ns, def);
/******/ 		return ns;
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/define property getters */
/******/ (() => {
/******/ 	// define getter functions for harmony exports
/******/ 	__nccwpck_require__.d = (exports, definition) => {
/******/ 		for(var key in definition) {
/******/ 			if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 				Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 			}
/******/ 		}
/******/ 	};
/******/ })();
/******/ 
/******/ /* webpack/runtime/hasOwnProperty shorthand */
/******/ (() => {
/******/ 	__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ })();
/******/ 
/******/ /* webpack/runtime/make namespace object */
/******/ (() => {
/******/ 	// define __esModule on exports
/******/ 	__nccwpck_require__.r = (exports) => {
/******/ 		if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 			Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 		}
/******/ 		Object.defineProperty(exports, '__esModule', { value: true });
/******/ 	};
/******/ })();
/******/ 
/************************************************************************/
/******/ 
/******/ // startup
/******/ // Load entry module and return exports
/******/ // This entry module used 'module' so it can't be inlined
/******/ var __webpack_exports__ = __nccwpck_require__(951);
/******/ __webpack_exports__ = await __webpack_exports__;
/******/ 
