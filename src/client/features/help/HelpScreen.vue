<script setup lang="ts">
import { List } from '@lucide/vue'
import { computedAsync } from '@vueuse/core'
import { watchPostEffect } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRoute } from 'vue-router'
import AppButton from '@/client/components/base/AppButton.vue'
import AppPage from '@/client/components/base/AppPage.vue'
import { cacheGuidePictures, loadGuidePage } from './guide'

const { name = '' } = defineProps<{ name?: string }>()

const { t, locale } = useI18n()
const route = useRoute()
const page = computedAsync(() => loadGuidePage(name, locale.value))
void cacheGuidePictures(locale.value)

/** It is called again as each picture arrives and pushes the heading down. */
function showLinkedHeading() {
  if (page.value && route.hash) document.getElementById(route.hash.slice(1))?.scrollIntoView()
}
watchPostEffect(showLinkedHeading)

/** A picture is missing if Help has never been open with the server there. The text is enough. */
function hidePicture({ target }: Event) {
  if (target instanceof HTMLImageElement) target.hidden = true
}
</script>

<template>
  <AppPage v-if="page" :key="page.title" :title="page.title" back="/teacher" narrow>
    <template v-if="name" #actions>
      <AppButton to="/help" :icon="List">{{ t('help.contents') }}</AppButton>
    </template>
    <div class="card" @load.capture="showLinkedHeading" @error.capture="hidePicture">
      <!-- eslint-disable-next-line vue/no-v-html -- The build makes this from the project's own guide. -->
      <article v-html="page.html" />
    </div>
  </AppPage>
</template>

<style scoped>
article {
  line-height: 1.6;
  overflow-wrap: break-word;
}

article > :deep(* + *),
article :deep(li + li) {
  margin-top: var(--space-3);
}

article > :deep(h2) {
  margin-top: 2rem;
  scroll-margin-top: var(--space-4);
}

article > :deep(:first-child) {
  margin-top: 0;
}

article :deep(ol),
article :deep(ul) {
  margin-bottom: 0;
  padding-left: var(--space-5);
  list-style: revert;
}

article :deep(a) {
  color: var(--accent);
  font-weight: 600;
  text-decoration: underline;
}

article :deep(img) {
  max-width: 100%;
  max-height: 32rem;
  border: var(--border);
  border-radius: var(--radius-s);
}
</style>
