<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import AppButton from '@/client/components/base/AppButton.vue'
import AddressChangeNotice from '@/client/components/tablets/AddressChangeNotice.vue'
import HttpsFaultNotice from '@/client/components/tablets/HttpsFaultNotice.vue'
import { useOwnNetwork } from '@/client/components/tablets/polling'
import PortChangeNotice from './PortChangeNotice.vue'

const CHECK_EVERY_MS = 10_000

/** What would keep out today a tablet that got in yesterday. */
const { t } = useI18n()
const network = useOwnNetwork(CHECK_EVERY_MS)
</script>

<template>
  <PortChangeNotice />
  <AddressChangeNotice :network />
  <HttpsFaultNotice :status="network?.https">
    <AppButton to="/teacher/connect">{{ t('delivery.https.toSwitch') }}</AppButton>
  </HttpsFaultNotice>
</template>
