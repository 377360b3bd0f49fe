<template>
  <svg viewBox="0 0 24 32" width="1em" height="1.33em" fill="currentColor" aria-hidden="true">
    <path d="M15 0 4 13l7 5z" opacity=".55" />
    <path d="m15 0 6 16-10 2z" />
    <path d="m4 13 7 5-3 14z" opacity=".8" />
    <path d="m11 18 10-2L8 32z" opacity=".4" />
  </svg>
</template>
