"""Vue's single-file components."""

from graphify.languages.typescript.components import component_language
from graphify.languages.vue.policy import POLICY
from graphify.languages.vue.prepare import PREPARE, VERSION_1_PREPARE

LANGUAGES = [
    component_language(
        "vue",
        PREPARE,
        supports="`<script>` and `<script setup>`, component tags, directives, slots and loops;"
        " `this` in the Options API, with mixins; props, which a tag's attributes write; `data`,"
        ' `computed` and `v-model`; `app.component("x-y", X)`',
        limits="components that are registered lazily or under a computed name, or auto-imported"
        ' other than by Nuxt; a computed `:is`, Pug; the props that `v-bind="all"` sets',
        policy=POLICY,
        version_1_prepare=VERSION_1_PREPARE,
    )
]
