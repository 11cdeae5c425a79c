<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { nextTick, ref, shallowRef, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import AppDialog from '@/client/components/base/AppDialog.vue'
import AppNotice from '@/client/components/base/AppNotice.vue'
import ConfirmDialog from '@/client/components/base/ConfirmDialog.vue'
import SaveNotice from '@/client/components/forms/SaveNotice.vue'
import { useSaving } from '@/client/components/forms/saving'
import { removeNameList } from '@/client/db/name-lists'
import { textSetting } from '@/client/db/setting'
import { useRegister } from '@/client/stores/register'
import { receiveNamesParcel } from '@/client/sync/parcel-exchange'
import type { NameList } from '@/core/classroom/name-list'
import type { Parcel } from '@/core/transfer/parcel'
import CameraView from './CameraView.vue'
import { useParcelReader } from './parcel-reader'
import ParcelFiles from './ParcelFiles.vue'
import SetOffer from './SetOffer.vue'

defineProps<{ mayUseCamera: boolean }>()
const isScanning = defineModel<boolean>('scanning', { required: true })

const { t } = useI18n()
const store = useRegister()
const { fault, save } = useSaving()
/** The drill set that came with the latest names, if one did. */
const set = textSetting('handIn.set')
const card = useTemplateRef('card')
const justKept = ref('')
const hasUnread = ref(false)
const removing = shallowRef<NameList>()

async function keep(parcel: Parcel) {
  const passed = await receiveNamesParcel(parcel)
  if (!passed.ok) return passed
  hasUnread.value = passed.value.unread > 0
  set.value = passed.value.set ?? ''
  justKept.value = passed.value.list.title
  isScanning.value = false
  await nextTick()
  card.value?.scrollIntoView({ block: 'nearest' })
  return null
}

const reader = useParcelReader('names', keep)

async function remove({ classId }: NameList) {
  removing.value = undefined
  justKept.value = ''
  if (store.receivedLists.length === 1) set.value = ''
  await save(() => removeNameList(classId))
}
</script>

<template>
  <section ref="card" class="card stack">
    <h2>{{ t('handin.names.title') }}</h2>
    <AppNotice v-if="justKept" tone="good">
      {{ t('handin.names.kept', { title: justKept }) }}
    </AppNotice>
    <AppNotice v-if="justKept && hasUnread" tone="warn">{{ t('handin.names.unread') }}</AppNotice>
    <SetOffer v-if="set" :code="set" />
    <ul v-if="store.receivedLists.length > 0" class="plain-list stack">
      <li v-for="list in store.receivedLists" :key="list.classId" class="row">
        <p class="list">
          <strong>{{ list.title }}</strong> · {{ t('handin.names.count', list.names.length) }}
        </p>
        <AppButton :icon="Trash2" icon-only @click="removing = list">
          {{ t('handin.names.remove', { title: list.title }) }}
        </AppButton>
      </li>
    </ul>
    <p v-else class="soft">
      {{ t(mayUseCamera ? 'handin.names.none' : 'handin.names.noneNoCamera') }}
    </p>
    <SaveNotice :fault />
    <div class="row">
      <ParcelFiles v-if="!isScanning" :reader :label="t('handin.names.file')" />
    </div>

    <AppDialog v-if="isScanning" :title="t('handin.names.scan')" wide @close="isScanning = false">
      <CameraView :reader :hint="t('handin.names.hint')" />
      <ParcelFiles :reader :label="t('handin.names.file')" />
    </AppDialog>
    <ConfirmDialog
      v-if="removing"
      :title="t('handin.names.remove', { title: removing.title })"
      :action="t('handin.names.removeAction')"
      @confirm="remove(removing)"
      @close="removing = undefined"
    >
      {{ t('handin.names.removeText') }}
    </ConfirmDialog>
  </section>
</template>

<style scoped>
.list {
  flex: 1;
  overflow-wrap: anywhere;
}
</style>
