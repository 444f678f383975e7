// A phone or the TV.

import "./cut_short.js";
import { maybe, on, stored } from "./dom.js";
import "./following.js";
import "./forms.js";
import "./offers.js";
import { goLive, refresh, when } from "./live.js";

const me = stored("localStorage", `me ${location.pathname}`);

on(document, "change", ({ target }) => {
  if (target.id !== "me") return;
  me.set(target.value);
  refresh();
});

when("drawn", () => {
  const list = maybe("#me");
  if (list) list.selectedIndex = Math.max(0, [...list.options].findIndex((option) => option.value === me.get()));
});

goLive(() => ({ me: me.get() ?? "" }));
if (me.get()) refresh();
