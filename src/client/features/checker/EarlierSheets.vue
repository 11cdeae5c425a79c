<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import AppDialog from '@/client/components/base/AppDialog.vue'
import ConfirmDialog from '@/client/components/base/ConfirmDialog.vue'
import SaveNotice from '@/client/components/forms/SaveNotice.vue'
import { useSaving } from '@/client/components/forms/saving'
import { deleteSheet, readLooseSheets } from '@/client/db/paper-sheets'
import { useDateWords } from '@/client/i18n/date-words'
import { SIDES } from '@/core/rules/side'
import type { SavedSheet } from '@/core/sheet-check/saved-sheet'

const { openId } = defineProps<{ openId: string }>()
const emit = defineEmits<{ open: [saved: SavedSheet]; close: [] }>()

const { t } = useI18n()
const dateWords = useDateWords()

const { fault, save } = useSaving()

const stored = shallowRef<SavedSheet[]>()
const read = async () => (stored.value = await readLooseSheets())
void read()

const sheets = computed(() =>
  stored.value?.filter(({ id, sheet }) => id !== openId && sheet.rows.length > 0),
)
const deleting = shallowRef<SavedSheet>()

const titleOf = ({ sheet }: SavedSheet) =>
  SIDES.map((side) => sheet.names[side] || t(`common.side.damath.${side}`)).join(' – ')

async function remove({ id }: SavedSheet) {
  deleting.value = undefined
  await save(() => deleteSheet(id))
  await read()
}
</script>

<template>
  <AppDialog :title="t('checker.earlier.title')" @close="emit('close')">
    <p v-if="sheets?.length === 0" class="soft">{{ t('checker.earlier.none') }}</p>
    <ul v-else class="stack plain-list">
      <li v-for="saved in sheets" :key="saved.id">
        <AppButton class="open" @click="emit('open', saved)">
          {{ titleOf(saved) }}
          <small class="soft">
            {{ t(`common.game.${saved.variant}`) }} · {{ dateWords(saved.startedAt) }}
          </small>
        </AppButton>
        <AppButton tone="quiet" :icon="Trash2" icon-only @click="deleting = saved">
          {{ t('common.delete') }} {{ titleOf(saved) }}
        </AppButton>
      </li>
    </ul>
    <SaveNotice :fault />
    <ConfirmDialog
      v-if="deleting"
      :title="t('checker.earlier.delete')"
      :action="t('common.delete')"
      @confirm="remove(deleting)"
      @close="deleting = undefined"
    >
      {{ titleOf(deleting) }}
    </ConfirmDialog>
  </AppDialog>
</template>

<style scoped>
li {
  display: flex;
  align-items: center;
  gap: var(--space-2);
}

.open {
  flex: 1;
  justify-content: start;
  text-align: left;
}

small {
  display: block;
  font-weight: 400;
}
</style>
