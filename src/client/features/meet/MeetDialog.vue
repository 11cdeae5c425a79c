<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { reactive, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRouter } from 'vue-router'
import AppButton from '@/client/components/base/AppButton.vue'
import AppDialog from '@/client/components/base/AppDialog.vue'
import ConfirmDialog from '@/client/components/base/ConfirmDialog.vue'
import FormField from '@/client/components/forms/FormField.vue'
import SaveNotice from '@/client/components/forms/SaveNotice.vue'
import { useSaving } from '@/client/components/forms/saving'
import { deleteMeet, saveMeet } from '@/client/db/meets'
import { newId } from '@/client/device/ids'
import { LONGEST_MEET_TEXT, MOST_SIGNATORIES } from '@/core/meet/facts'
import type { Meet } from '@/core/meet/meet'
import { tidy } from '@/core/roster/names'

/** Makes a meet, or changes the one given. */
const { meet } = defineProps<{ meet?: Meet }>()
const emit = defineEmits<{ saved: [id: string]; close: [] }>()

const { t } = useI18n()
const router = useRouter()
const { save, fault, busy } = useSaving()

const id = meet?.id ?? newId()
const form = reactive({
  title: meet?.title ?? '',
  venue: meet?.venue ?? '',
  dates: meet?.dates ?? '',
})
const signatories = ref(meet?.signatories.map((one) => ({ ...one })) ?? [])
const isConfirming = ref(false)

async function submit() {
  const details = {
    title: tidy(form.title),
    venue: tidy(form.venue),
    dates: tidy(form.dates),
    signatories: signatories.value
      .map(({ name, position }) => ({ name: tidy(name), position: tidy(position) }))
      .filter(({ name, position }) => name || position),
  }
  if (await save(() => saveMeet(id, details))) emit('saved', id)
}

async function remove() {
  isConfirming.value = false
  if (await save(() => deleteMeet(id))) await router.replace('/teacher/meets')
}
</script>

<template>
  <AppDialog :title="t(meet ? 'meet.details.title' : 'meet.new')" @close="emit('close')">
    <form class="stack" @submit.prevent="submit">
      <FormField :label="t('meet.details.name')">
        <input v-model="form.title" :maxlength="LONGEST_MEET_TEXT" required autofocus />
      </FormField>
      <div class="pair">
        <FormField
          v-for="field in ['venue', 'dates'] as const"
          :key="field"
          :label="t(`meet.details.${field}`)"
        >
          <input v-model="form[field]" :maxlength="LONGEST_MEET_TEXT" />
        </FormField>
      </div>
      <template v-if="meet">
        <div v-for="(signatory, index) in signatories" :key="index" class="pair">
          <FormField :label="t('meet.details.signatory', { number: index + 1 })">
            <input v-model="signatory.name" :maxlength="LONGEST_MEET_TEXT" />
          </FormField>
          <FormField :label="t('meet.details.position', { number: index + 1 })">
            <input v-model="signatory.position" :maxlength="LONGEST_MEET_TEXT" />
          </FormField>
        </div>
        <AppButton
          v-if="signatories.length < MOST_SIGNATORIES"
          :icon="Plus"
          @click="signatories.push({ name: '', position: '' })"
        >
          {{ t('meet.details.addSignatory') }}
        </AppButton>
      </template>
      <SaveNotice :fault />
      <AppButton type="submit" tone="primary" :disabled="busy || !tidy(form.title)">
        {{ t(meet ? 'common.save' : 'common.next') }}
      </AppButton>
      <AppButton v-if="meet" tone="danger" @click="isConfirming = true">{{
        t('meet.details.delete')
      }}</AppButton>
    </form>
    <ConfirmDialog
      v-if="isConfirming"
      :title="t('meet.deleteAsk', { name: meet?.title })"
      :action="t('common.delete')"
      @confirm="remove"
      @close="isConfirming = false"
    >
      {{ t('meet.details.deleteText') }}
    </ConfirmDialog>
  </AppDialog>
</template>

<style scoped>
.pair {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: end;
  gap: var(--space-3);
}
</style>
