<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import AppNotice from '@/client/components/base/AppNotice.vue'
import JoinClassesDialog from '@/client/components/teacher/JoinClassesDialog.vue'
import { textSetting } from '@/client/db/setting'
import { useClassCopies } from '@/client/stores/class-copies'
import type { ClassCopies } from '@/core/classroom/class-copies'

/** Points out a class that is here twice, one pair at a time. */
const { t } = useI18n()
const classCopies = useClassCopies()
const keptApart = textSetting('classes.keptApart')
const joining = shallowRef<ClassCopies>()

const keyOf = ({ kept, other }: ClassCopies) => `${[kept.id, other.id].sort().join('+')} `
const copies = computed(() =>
  classCopies.pairs.find((pair) => !keptApart.value.includes(keyOf(pair))),
)
</script>

<template>
  <AppNotice v-if="copies">
    {{
      t('classes.copies.notice', {
        kept: copies.kept.name,
        other: copies.other.name,
        shared: copies.shared,
      })
    }}
    <template #actions>
      <AppButton @click="joining = copies">{{ t('classes.copies.join') }}</AppButton>
      <AppButton @click="keptApart += keyOf(copies)">{{ t('classes.copies.keepApart') }}</AppButton>
    </template>
  </AppNotice>
  <JoinClassesDialog v-if="joining" :copies="joining" @close="joining = undefined" />
</template>
