export default {
  base: './',
  build: { outDir: '../../../target/game', emptyOutDir: true, chunkSizeWarningLimit: 1000 },
};
