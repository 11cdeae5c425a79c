<script setup lang="ts">
import {
  ChevronDown,
  CircleQuestionMark,
  House,
  Languages,
  LayoutGrid,
  LockKeyhole,
} from '@lucide/vue'
import { onClickOutside } from '@vueuse/core'
import { computed, ref, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import LanguageChoice from '@/client/components/base/LanguageChoice.vue'
import { usePin } from '@/client/stores/pin'
import { useRegister } from '@/client/stores/register'
import type { SchoolClass } from '@/core/classroom/register'
import { classPath, type ClassSection } from './class-paths'

/** The class's name, which opens the way to the other classes and out of the teacher's pages. */
const { schoolClass } = defineProps<{ schoolClass: SchoolClass; section: ClassSection }>()

const { t } = useI18n()
const store = useRegister()
const pin = usePin()
const isOpen = ref(false)
const toggle = useTemplateRef('toggle')

const others = computed(() =>
  store.register?.classes.filter(({ id, archived }) => id !== schoolClass.id && !archived),
)

function close() {
  if (isOpen.value) toggle.value?.focus()
  isOpen.value = false
}
onClickOutside(useTemplateRef('switcher'), () => (isOpen.value = false))
</script>

<template>
  <div ref="switcher" class="switcher" @keydown.esc="close">
    <button ref="toggle" type="button" :aria-expanded="isOpen" @click="isOpen = !isOpen">
      <span class="sr-only">{{ t('classBar.switch') }}</span>
      <span class="name">{{ schoolClass.name }}</span>
      <ChevronDown class="chevron" aria-hidden="true" />
    </button>
    <div v-if="isOpen" class="menu card" @click="close">
      <AppButton v-for="{ id, name } in others" :key="id" tone="quiet" :to="classPath(id, section)">
        {{ name }}
      </AppButton>
      <AppButton tone="quiet" to="/teacher" :icon="LayoutGrid">{{ t('classBar.all') }}</AppButton>
      <AppButton tone="quiet" to="/help" :icon="CircleQuestionMark">{{ t('help.open') }}</AppButton>
      <AppButton v-if="pin.isSet" tone="quiet" to="/" :icon="LockKeyhole" @click="pin.lockAllTabs">
        {{ t('classBar.lock') }}
      </AppButton>
      <AppButton v-else tone="quiet" to="/" :icon="House">{{ t('classBar.home') }}</AppButton>
      <LanguageChoice tone="quiet" :icon="Languages" />
    </div>
  </div>
</template>

<style scoped>
.switcher {
  position: relative;
}

.switcher > button {
  display: flex;
  align-items: center;
  gap: var(--space-1);
  max-width: 100%;
  min-height: var(--touch);
  padding: 0 var(--space-2);
  border: 0;
  border-radius: var(--radius-s);
  background: none;
  font-size: 1.125rem;
  font-weight: 700;
  line-height: 1.15;
  text-align: left;
  cursor: pointer;
}

.name {
  overflow-wrap: anywhere;
}

.chevron {
  flex: none;
}

.menu {
  position: absolute;
  top: 100%;
  display: grid;
  overflow-y: auto;
  width: 17rem;
  max-height: 75vh;
  padding: var(--space-2);
  box-shadow: 0 0.5rem 1.5rem -0.5rem var(--scrim);
  color: var(--ink);
  overflow-wrap: anywhere;
}

.menu > .button {
  justify-content: flex-start;
  padding-inline: var(--space-2);
  text-align: left;
}
</style>
