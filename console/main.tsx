import { createRoot } from 'react-dom/client';
import { App } from './app/app.js';

createRoot(document.getElementById('console')!).render(<App />);
