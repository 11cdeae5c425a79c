<template>
  <table>
    <thead>
      <tr>
        <slot name="headings" />
      </tr>
    </thead>
    <tbody>
      <slot />
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
}

:slotted(th) {
  font-size: 8pt;
  text-align: left;
}

:slotted(td) {
  padding: 1mm 2mm 1mm 0;
  border-top: 0.2mm solid var(--line);
}
</style>
